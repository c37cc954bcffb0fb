//! Games of Ultimate that the tests of the look and of the coach share.

use super::game;
use crate::game::Game;

/// X loses a little at a time, with no move that is graded.
pub(crate) const SLIPPED_AWAY: &str = "ultimate: 5,1 5,2 6,5 7,6 2,7 6,2 8,6 4,8 1,5 2,6 4,9 3,7 \
    8,3 5,8 5,5 4,5 3,6 7,9 3,9 9,9 8,8 4,4 1,1 3,1 7,1 3,2 9,4 7,2 1,6 1,9 3,8 9,5 7,5 2,4 6,1 9,2 \
    8,5 4,6 2,8 3,3 9,8 9,6 7,8 3,5 8,4 4,2 1,4 6,8";

/// X loses, with two mistakes that only a thorough look finds.
pub(crate) const SLOW_LOSS: &str = "ultimate: 5,5 6,6 7,7 1,1 1,3 3,7 9,3 9,7 8,3 5,7 4,2 2,4 6,2 \
    7,5 1,4 2,1 5,2 4,6 1,9 3,9 7,8 2,6 5,9 4,8 3,6 9,8 8,6 6,8 9,4 7,2 2,5 5,6 6,7 7,3 3,8 9,5 7,6 \
    1,7 2,3 4,9 2,8 9,9 3,3 9,2 8,5 2,7 8,2 5,8";

/// Both players make mistakes, such as X's move 31, and it ends in a draw.
pub(crate) const DRAW: &str = "ultimate: 5,5 6,4 7,3 3,9 7,7 3,2 8,5 4,4 3,1 9,3 7,8 2,4 4,3 2,7 \
    5,3 5,9 6,8 7,5 1,4 1,2 1,6 1,9 2,9 4,9 3,7 7,1 2,1 4,1 1,1 1,8 1,5 5,4 6,3 8,9 6,9 7,9 3,8 8,6 \
    6,7 8,2 1,7 9,9 7,6 2,8 9,4";

/// X is to move, and wins by taking a second board on the diagonal.
pub(crate) const BOARDS_TO_LINE_UP: &str = "ultimate: 5,5 4,4 1,3 2,9 6,7 9,2 9,6 8,8 4,5 1,4 2,3 \
    4,9 2,7 4,3 3,7 8,1 6,2 9,4 9,1 7,2 3,5 8,6 6,9 9,7 8,2 6,5 7,4 3,3 7,9 1,7 2,1 4,2 1,5 2,5 4,6 \
    1,9 3,9 9,9 9,8 8,4 4,1 1,2 3,4 9,3 7,7 2,2 6,4 7,1 3,1 7,3 3,8 8,5";

/// The first `moves` of one of those.
pub(crate) fn opening(text: &str, moves: usize) -> Game {
    game(text).opening(moves)
}
