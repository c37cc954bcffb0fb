//! Reads what the coach says of Ultimate, and checks each claim by trying moves under the rules.

use std::collections::BTreeSet;

use super::*;
use crate::analysis::worth::{MoveWorths, Worth};
use crate::coach::ultimate::Comparison;
use crate::names::place_name;
use crate::opponent::Level::{Easy, Hard, Medium};
use crate::rules::Position;
use crate::rules::ultimate::{LINES, Place, Standing, Ultimate};
use crate::testing::ultimate_game;

/// Some words of a sentence, and whether it is true of a move and of the board that it names.
type Sentence<Of> = (&'static str, fn(Of, Place) -> bool);

const IDEAS: &[Sentence<Try>] = &[
    ("and has three boards in a row", |mv, named| mv.takes(named) && mv.wins()),
    ("has no safe move", |mv, _| moves(mv.before).all(|other| other.replies().any(Try::wins))),
    ("no safe move, since", |mv, _| mv.forces(|reply| reply.replies().any(Try::wins))),
    ("two boards in a row with room", |mv, named| {
        mv.takes(named) && is_in_line(mv.after, mv.us(), named, 2)
    }),
    ("needed for three boards", |mv, named| {
        mv.takes(named) && is_in_line(mv.before, mv.them(), named, 2)
    }),
    ("can take none in return", |mv, named| mv.takes(named) && !mv.gives_any()),
    ("can take one in return", |mv, named| mv.takes(named) && mv.gives_any()),
    ("saves the", |mv, named| mv.blocks(named) && pairs(mv.after, mv.them(), named) == 0),
    ("where every move lets", |mv, named| mv.sends_to(named) && mv.forces(Try::gives_any)),
    ("where every move gives", |mv, named| mv.sends_to(named) && mv.forces(Try::frees)),
    ("would win the game", |mv, named| mv.keeps_out(named, Try::wins)),
    ("and threatens to take it", |mv, named| mv.threatens(named)),
    ("would take", |mv, named| mv.keeps_out(named, Try::takes_any)),
    ("chooses the centre", |mv, named| {
        mv.board() == named && moves(mv.before).any(|other| other.board() != named)
    }),
    ("cannot even make two", |mv, named| {
        mv.sends_to(named) && !mv.gives_any() && mv.forces(|reply| !reply.threatens(named))
    }),
    ("can take nothing yet", |mv, named| mv.sends_to(named) && !mv.gives_any()),
    ("can take no board with it", |mv, _| mv.frees() && !mv.gives_any()),
    ("is in no line", |mv, named| {
        mv.gives(named, |gift| !is_in_line(gift.after, mv.them(), named, 0))
    }),
    ("take one back", |mv, named| mv.gives(named, Try::gives_any)),
    ("taking it gives", |mv, named| mv.gives(named, Try::frees)),
    ("has to let", |mv, _| moves(mv.before).all(Try::gives_any) && !mv.replies().any(Try::wins)),
    ("would not give", |mv, named| {
        mv.gives(named, |gift| !is_in_line(gift.after, mv.them(), named, 2))
    }),
    ("one board alone", |mv, named| mv.gives(named, |gift| !gift.wins())),
];

/// Each is of the move that was played, and of the better one.
const FAULTS: &[Sentence<[Try; 2]>] = &[
    ("take a third board", |[mv, _], _| mv.replies().any(Try::wins)),
    ("could take", |[mv, better], named| {
        mv.sends_to(named) && mv.gives(named, |_| true) && !better.gives(named, |_| true)
    }),
    ("was free to take", |[mv, better], named| {
        mv.frees() && mv.gives(named, |_| true) && !better.gives(named, |_| true)
    }),
    ("a free choice", |[mv, better], _| mv.frees() && !better.frees()),
    ("a sure win", |[_, better], _| better.is_sure_win()),
    ("passed up taking", |[mv, better], named| better.takes(named) && !mv.takes_any()),
    ("unblocked", |[mv, better], named| {
        better.blocks(named) && pairs(mv.after, mv.them(), named) > 0
    }),
    ("gives something away", |[mv, _], named| {
        mv.replies().any(|reply| {
            reply.sends_to(named) && reply.forces(|own| own.gives_any() || own.frees())
        })
    }),
    ("could block", |[mv, _], named| {
        mv.sends_to(named) && mv.replies().any(|reply| reply.blocks(named))
    }),
    ("could make two", |[mv, _], named| {
        mv.sends_to(named) && mv.replies().any(|reply| reply.threatens(named))
    }),
    ("passed up making two", |[mv, better], named| better.threatens(named) && !mv.threatens(named)),
    ("a better move in", |[mv, better], named| {
        better.board() == named && (mv.board() != named || (mv.frees() && better.frees()))
    }),
    ("which suited", |[mv, better], named| mv.sends_to(named) && !better.sends_to(named)),
];

#[derive(Clone, Copy, Debug)]
struct Try {
    before: Ultimate,
    square: Square,
    after: Ultimate,
}

impl Try {
    fn new(position: Position, square: Square) -> Self {
        let before = *position.ultimate().unwrap();
        Self { before, square, after: before.play(square).unwrap() }
    }

    fn us(self) -> Mark {
        self.before.turn()
    }

    fn them(self) -> Mark {
        self.after.turn()
    }

    fn board(self) -> Place {
        Place::of(self.square)
    }

    fn replies(self) -> impl Iterator<Item = Self> {
        moves(self.after)
    }

    fn wins(self) -> bool {
        self.after.outcome() == Some(Outcome::Win(self.us()))
    }

    /// By the rules if the win is near, and else by the prover.
    fn is_sure_win(self) -> bool {
        let worths = || {
            AnalysisCache::default()
                .run_blocking(|analyst| analyst.analyze(Position::Ultimate(self.before)))
        };
        self.wins()
            || self.forces(|reply| reply.replies().any(Self::wins))
            || worths().worth(self.square).unwrap().is_win()
    }

    fn takes_any(self) -> bool {
        self.after.standing(self.board()) == Standing::Taken(self.us())
    }

    fn takes(self, small: Place) -> bool {
        self.board() == small && self.takes_any()
    }

    fn sends_to(self, small: Place) -> bool {
        self.after.sent_to() == Some(small)
    }

    fn frees(self) -> bool {
        self.after.sent_to().is_none() && self.after.outcome().is_none()
    }

    fn gives_any(self) -> bool {
        self.replies().any(Self::takes_any)
    }

    /// Whether a reply takes `small`, and all that do pass `test`.
    fn gives(self, small: Place, test: impl Fn(Self) -> bool) -> bool {
        let gifts = || self.replies().filter(|reply| reply.takes(small));
        gifts().count() > 0 && gifts().all(test)
    }

    fn forces(self, test: impl Fn(Self) -> bool) -> bool {
        self.after.outcome().is_none() && self.replies().all(test)
    }

    fn blocks(self, small: Place) -> bool {
        pairs(self.after, self.them(), small) < pairs(self.before, self.them(), small)
    }

    fn threatens(self, small: Place) -> bool {
        pairs(self.after, self.us(), small) > pairs(self.before, self.us(), small)
    }

    fn keeps_out(self, small: Place, harms: fn(Self) -> bool) -> bool {
        let is_there = |reply: &Self| reply.board() == small;
        !self.replies().any(|reply| is_there(&reply))
            && moves(self.before).flat_map(Self::replies).filter(is_there).any(harms)
    }
}

fn moves(board: Ultimate) -> impl Iterator<Item = Try> {
    board
        .legal_moves()
        .into_iter()
        .map(move |square| Try::new(Position::Ultimate(board), square))
}

/// How many lines of `small` have two of `mark` and an empty square.
fn pairs(board: Ultimate, mark: Mark, small: Place) -> usize {
    let count = |line: &[Place], own| {
        line.iter()
            .filter(|&&place| board.get(small.square(place)) == own)
            .count()
    };
    LINES
        .iter()
        .filter(|line| count(*line, Some(mark)) == 2 && count(*line, None) == 1)
        .count()
}

/// Whether `small` is in a line of boards that is open to `mark`, who has at least `held` of them.
fn is_in_line(board: Ultimate, mark: Mark, small: Place, held: usize) -> bool {
    let is_held = |own: &&Place| board.standing(**own) == Standing::Taken(mark);
    let has_room = |own: &Place| {
        board.standing(*own) == Standing::Open
            && LINES.iter().any(|line| {
                line.iter()
                    .all(|&place| board.get(own.square(place)) != Some(mark.other()))
            })
    };
    LINES.iter().any(|line| {
        line.contains(&small)
            && line.iter().filter(is_held).count() >= held
            && line.iter().all(|own| is_held(&own) || has_room(own))
    })
}

/// Panics unless `words` are one of `sentences`, and true. Returns which.
#[track_caller]
fn check<Of: Copy + std::fmt::Debug>(
    sentences: &[Sentence<Of>],
    words: &str,
    of: Of,
) -> &'static str {
    let named = Place::all().find(|&own| words.contains(&format!("the {} board", place_name(own))));
    let (kind, is_true) = sentences.iter().find(|(kind, _)| words.contains(kind)).expect(words);
    assert!(is_true(of, named.unwrap_or(Place::CENTRE)), "{words} {of:?}");
    kind
}

fn boards(games: u64) -> impl Iterator<Item = Ultimate> {
    let all = (0..games).flat_map(|seed| ultimate_game([Medium; 2], seed).played().to_vec());
    all.map(|mv| *mv.before.ultimate().unwrap())
}

/// It could be a best move: it neither misses a win at once nor needlessly allows one.
fn is_sound(mv: &Try) -> bool {
    let loses = |mv: Try| mv.replies().any(Try::wins);
    mv.wins() || (!moves(mv.before).any(Try::wins) && (!loses(*mv) || moves(mv.before).all(loses)))
}

#[test]
fn every_idea_is_true_of_its_board_and_every_kind_occurs() {
    let text = Text::english();
    let mut rng = Rng::with_seed(1);
    let mut told = BTreeSet::new();
    for board in boards(50) {
        let Some(mv) = rng.choice(moves(board).collect::<Vec<_>>()).filter(is_sound) else {
            continue;
        };
        let (square, Some(idea)) = (mv.square, Idea::of(&board, mv.square)) else {
            assert_eq!((moves(board).count(), mv.after.outcome()), (1, Some(Outcome::Draw)));
            continue;
        };
        let board = Position::Ultimate(board);
        let reason = Reason::Ultimate(idea);
        let hint = Hint { board, square, worth: Worth::Proved(Value::Draw), reason, proof: None };
        let words = text.hint(&hint);
        check_brevity(&words);
        told.insert(check(IDEAS, &words, mv));
        for (mark, line) in hint.lines() {
            assert!(line.squares().all(|own| mv.before.get(own) != Some(mark.other())));
            assert!(line.squares().any(|own| Place::of(own) == idea.place(square)), "{words}");
        }
    }
    assert_eq!(told.len(), IDEAS.len(), "{told:?}");
}

#[test]
fn every_fault_is_true_of_its_board_and_every_kind_occurs() {
    let text = Text::english();
    let mut rng = Rng::with_seed(2);
    let mut told = BTreeSet::new();
    for board in boards(60) {
        let mut all: Vec<Try> = moves(board).collect();
        rng.shuffle(&mut all);
        let corners = |mv: &Try| mv.forces(|reply| reply.replies().any(Try::wins));
        all.sort_by_cached_key(corners);
        let [played, .., better] = all[..] else { continue };
        let Some(reply) = rng.choice(played.after.legal_moves()) else { continue };
        if !is_sound(&better) {
            continue;
        }
        let better_wins = corners(&better);
        let choice =
            Comparison { played: played.square, better: better.square, better_wins, reply };
        let words = text.fault(Fault::of(&board, choice).unwrap(), board.turn());
        told.insert(check(FAULTS, &words, [played, better]));
    }
    assert_eq!(told.len(), FAULTS.len(), "{told:?}");
}

/// Panics unless it ends as its first move's value says, and each step is best play and told truly.
fn check_proof(text: &Text, cache: &AnalysisCache, proof: &Proof) {
    let first = proof.first_move();
    let values = |board| cache.run_blocking(|analyst| analyst.analyze(board));
    let value = values(first.before)
        .worth(first.square)
        .and_then(Worth::proved)
        .unwrap();
    let winner = if value.is_win() { first.mark() } else { first.mark().other() };
    assert_eq!(Some(proof.sequence.played().len()), value.plies().map(usize::from));
    assert_eq!(proof.sequence.position().outcome(), Some(Outcome::Win(winner)));
    for step in &proof.steps[1..] {
        let (mv, _) = step.event.unwrap();
        // A proof may pass through a position that Values cannot settle by itself.
        if values(mv.before).is_exact() {
            assert_eq!(values(mv.before).worth(mv.square), values(mv.before).best());
        }
        check(IDEAS, &text.step(proof, step), Try::new(mv.before, mv.square));
    }
}

#[test]
fn hints_and_reviews_of_whole_games_claim_only_what_the_values_show() {
    let text = Text::english();
    let mut claims = BTreeSet::new();
    let mut found = BTreeSet::new();
    for (seed, levels) in
        (0..6).zip([[Hard, Hard], [Hard, Easy], [Medium, Hard]].into_iter().cycle())
    {
        let game = ultimate_game(levels, seed);
        let cache = shared_cache();
        let review = cache.run_blocking(|analyst| review(&game, None, analyst)).unwrap();
        // The review has had a thorough look at the late game, and at some earlier moves.
        for mv in game.played().iter().filter(|mv| cache.known(&mv.before).is_some()) {
            let hint = cache.run_blocking(|analyst| hint(mv.before, analyst)).unwrap();
            let values = cache.known(&mv.before).unwrap();
            let words = text.hint(&hint);
            assert_eq!(values.worth(hint.square), values.best());
            assert_eq!(words.contains(" looks best: "), hint.worth.proved().is_none());
            if matches!(hint.reason, Reason::Ultimate(_)) {
                check(IDEAS, &words, Try::new(mv.before, hint.square));
            }
            if let Some(proof) = &hint.proof {
                check_proof(&text, &cache, proof);
                claims.insert(format!("{:?}", proof.claim));
            }
        }
        let words = text.review(&review, None);
        check_brevity(&words);
        let Review::KeyMove { mv, finding: Finding::TurningPoint { better, grade, .. }, proof } =
            review
        else {
            continue;
        };
        let had = |&mv: &crate::game::Move| {
            cache
                .run_blocking(|analyst| Graded::new(mv, analyst))
                .best_worth()
                .chances()
        };
        let mut later = game.played()[mv.number()..]
            .iter()
            .filter(|own| own.mark() == mv.mark());
        assert!(
            later.all(|own| had(own) < had(&mv))
                && game.position().outcome() != Some(Outcome::Win(mv.mark()))
        );
        let worths = cache.known(&mv.before).unwrap();
        let played = worths.worth(mv.square).unwrap();
        let best = worths.worth(better).unwrap();
        assert_eq!(Some(best), worths.best());
        assert!(best.chances() >= played.chances() + 15 || (played.is_loss() && !best.is_loss()));
        assert_eq!(grade == Grade::Losing, played.is_loss() && best.proved().is_some());
        assert_eq!(words.contains("looks like a mistake"), grade == Grade::Mistake);
        check(FAULTS, &words, [mv.square, better].map(|square| Try::new(mv.before, square)));
        proof.inspect(|proof| check_proof(&text, &cache, proof));
        found.insert(format!("{grade:?}"));
    }
    assert_eq!([claims.len(), found.len()], [2, 2], "{claims:?} {found:?}");
}

#[test]
fn only_a_proved_change_of_result_is_more_than_a_mistake() {
    let [win, draw, loss] =
        [Value::Win { plies: 3 }, Value::Draw, Value::Loss { plies: 4 }].map(Worth::Proved);
    let win_at_once = Worth::Proved(Value::Win { plies: 1 });
    let slow_loss = Worth::Proved(Value::Loss { plies: 8 });
    let about = Worth::Estimated;
    for (best, played, grade) in [
        (about(60), about(46), Grade::Ok),
        (about(60), about(45), Grade::Mistake),
        (about(1), loss, Grade::Mistake),
        (slow_loss, loss, Grade::Ok),
        (win_at_once, about(99), Grade::Mistake),
        (win_at_once, win, Grade::Ok),
        (about(60), loss, Grade::Mistake),
        (win, about(86), Grade::Ok),
        (win, about(85), Grade::Mistake),
        (win, draw, Grade::MissedWin),
        (win, loss, Grade::Losing),
        (draw, loss, Grade::Losing),
    ] {
        let values: MoveWorths = [(Square::new(1, 1), best), (Square::new(1, 2), played)]
            .into_iter()
            .collect();
        assert_eq!(Grade::of(Square::new(1, 2), &values), grade, "{played:?} for {best:?}");
    }
}
