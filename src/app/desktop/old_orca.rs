//! Speech for a screen reader that ignores live regions, as Debian 12's Orca 43 does.
//!
//! That Orca does speak a new description of the focused control, so each announcement is put
//! there too. Other readers would then say everything twice, so it is done only when needed.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use eframe::egui::accesskit::{NodeId, TreeUpdate};
use eframe::egui::{Context, FullOutput, Plugin};
use zbus::blocking::{Connection, Proxy, connection};

/// Orca reads a control's description on arrival too, so one that changes sooner is said twice.
const SETTLE_SECONDS: f64 = 0.2;
/// It comes to the focus only after every new name, and a move on Ultimate renames dozens.
const SECONDS_PER_NEW_NAME: f64 = 0.025;
const LONGEST_BACKLOG_SECONDS: f64 = 1.5;

#[derive(Default)]
pub(crate) struct OldOrca {
    /// `None` until a screen reader first asks for the window.
    is_listening: Option<Arc<AtomicBool>>,
    live_texts: HashMap<NodeId, String>,
    names: HashMap<NodeId, String>,
    /// When Orca will have worked through the new names.
    caught_up_at: f64,
    focus: Option<NodeId>,
    focus_settles_at: f64,
    announcement: String,
}

impl Plugin for OldOrca {
    fn debug_name(&self) -> &'static str {
        "old Orca"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let Some(tree) = &mut output.platform_output.accesskit_update else { return };
        let is_listening = self.is_listening.get_or_insert_with(watch);
        if is_listening.load(Ordering::Relaxed) {
            self.echo(ctx, tree);
        }
    }
}

impl OldOrca {
    fn echo(&mut self, ctx: &Context, tree: &mut TreeUpdate) {
        let backlog = SECONDS_PER_NEW_NAME * self.count_renamed(tree) as f64;
        self.caught_up_at =
            (self.caught_up_at.max(ctx.time()) + backlog).min(ctx.time() + LONGEST_BACKLOG_SECONDS);
        if self.focus.replace(tree.focus) != Some(tree.focus) {
            self.announcement.clear();
            self.focus_settles_at = self.caught_up_at + SETTLE_SECONDS;
        }
        let mut changed = Vec::new();
        for (id, node) in tree.nodes.iter().filter(|(_, node)| node.live().is_some()) {
            let text = node.value().unwrap_or_default();
            if self.live_texts.insert(*id, text.to_owned()).as_deref() != Some(text) {
                changed.push(text);
            }
        }
        if !changed.is_empty() {
            self.announcement = changed.join(" ").trim().to_owned();
        }
        if self.announcement.is_empty() {
            return;
        }
        if ctx.time() < self.focus_settles_at {
            ctx.request_repaint_after_secs((self.focus_settles_at - ctx.time()) as f32);
        } else if let Some((_, node)) = tree.nodes.iter_mut().find(|(id, _)| *id == tree.focus) {
            node.set_description(self.announcement.as_str());
        }
    }

    fn count_renamed(&mut self, tree: &TreeUpdate) -> usize {
        let names = tree
            .nodes
            .iter()
            .filter_map(|(id, node)| Some((*id, node.label()?.to_owned())));
        let before = std::mem::replace(&mut self.names, names.collect());
        before
            .iter()
            .filter(|&(id, old)| self.names.get(id).is_some_and(|new| new != old))
            .count()
    }
}

fn watch() -> Arc<AtomicBool> {
    let is_listening = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_listening);
    // If the bus cannot be asked, the live regions are all that there is.
    let _ = thread::Builder::new()
        .name("screen reader".to_owned())
        .spawn(move || follow_listeners(&flag));
    is_listening
}

/// Sets `is_listening` while some reader listens for descriptions and none for announcements.
fn follow_listeners(is_listening: &AtomicBool) -> zbus::Result<()> {
    const BUS: &str = "org.a11y.Bus";
    const REGISTRY: &str = "org.a11y.atspi.Registry";
    let address: String =
        Proxy::new(&Connection::session()?, BUS, "/org/a11y/bus", BUS)?.call("GetAddress", &())?;
    let connect = || {
        let bus = connection::Builder::address(address.as_str())?.build()?;
        Proxy::new(&bus, REGISTRY, "/org/a11y/atspi/registry", REGISTRY)
    };
    // A reader registers its listeners in a burst. On one connection, an answer could wait for ever
    // behind the signals that are still to be read.
    let registry = connect()?;
    let mut changes = connect()?.receive_all_signals()?;
    loop {
        let listeners: Vec<(String, String)> = registry.call("GetRegisteredEvents", &())?;
        let hears = |kind| listeners.iter().any(|(_, event)| event.contains(kind));
        is_listening
            .store(hears("AccessibleDescription") && !hears("Announcement"), Ordering::Relaxed);
        if changes.next().is_none() {
            return Ok(());
        }
    }
}
