//! A private desktop for one test: an X server, a session bus, a screen reader and a data folder.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde::Deserialize;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tic-tac-toe");

const LARGE_SCREEN: &str = "1920x1800";
const ANNOUNCEMENTS: &str = "object:announcement";
pub const DESCRIPTIONS: &str = "object:property-change:accessible-description";

/// A process, which ends with all that it started when this is dropped.
pub struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Self {
        let child = command
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        Self(child.unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }

    fn read_line(&mut self) -> String {
        let mut line = String::new();
        BufReader::new(self.0.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        line.trim().to_owned()
    }

    pub fn wait(&mut self) -> ExitStatus {
        until(|| self.0.try_wait().unwrap(), Option::is_some).unwrap()
    }

    /// Sends `signal`, and waits for the end.
    pub fn end(&mut self, signal: &str) {
        if let Ok(None) = self.0.try_wait() {
            let _ = Command::new("kill")
                .args(["-s", signal, "--", &format!("-{}", self.0.id())])
                .status();
            let _ = self.0.wait();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end("TERM");
    }
}

pub struct Desktop {
    reader: Option<Process>,
    servers: Vec<Process>,
    pub variables: Vec<(&'static str, String)>,
    home: TempDir,
}

pub struct Window {
    pub process: Process,
    pub id: String,
}

impl Window {
    /// How often the thread that draws has woken. It wakes at least once for every frame.
    pub fn wakings(&self) -> String {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.0.id())).unwrap();
        status.lines().filter(|line| line.contains("ctxt_switches")).collect()
    }
}

/// What the screen reader finds in a window, and all that it has heard on this desktop.
#[derive(Debug, Deserialize)]
pub struct View {
    pub widgets: Vec<Widget>,
    pub heard: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub struct Widget {
    id: String,
    pub role: String,
    pub name: String,
    pub focusable: bool,
    pub centre: [i32; 2],
}

impl View {
    pub fn text(&self, id: &str) -> &str {
        self.widgets
            .iter()
            .find(|widget| widget.id == id)
            .map_or("", |widget| &widget.name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.widgets.iter().any(|widget| widget.name == name)
    }

    pub fn squares(&self) -> impl Iterator<Item = &Widget> {
        self.widgets
            .iter()
            .filter(|widget| widget.id.is_empty() && widget.name.starts_with("Row "))
    }

    /// Such as `X...O....`.
    pub fn board(&self) -> String {
        self.squares()
            .map(|square| square.name.split(", ").nth(2).unwrap().replace("empty", "."))
            .collect()
    }

    /// The xdotool words that click the widget whose name begins with `name`.
    pub fn click(&self, window: &Window, name: &str) -> String {
        let [x, y] = self
            .widgets
            .iter()
            .find(|widget| widget.name.starts_with(name))
            .expect(name)
            .centre;
        format!("mousemove --window {} {x} {y} click --delay 0 1 ", window.id)
    }
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen(LARGE_SCREEN)
    }

    pub fn with_screen(size: &str) -> Self {
        Self::start(size, &[ANNOUNCEMENTS, DESCRIPTIONS])
    }

    pub fn listening_for(events: &[&str]) -> Self {
        Self::start(LARGE_SCREEN, events)
    }

    fn start(screen: &str, events: &[&str]) -> Self {
        let home = TempDir::new().unwrap();
        let path = home.path().to_str().unwrap().to_owned();
        let mut variables = ["HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"]
            .map(|name| (name, path.clone()))
            .to_vec();
        variables.push(("GSETTINGS_BACKEND", "memory".to_owned()));
        let mut desktop = Self { reader: None, servers: Vec::new(), variables, home };

        let display = desktop.serve(&format!("Xvfb -displayfd 1 -noreset -screen 0 {screen}x24"));
        desktop.variables.push(("DISPLAY", format!(":{display}")));
        let bus = desktop.serve("dbus-daemon --session --nofork --print-address");
        desktop.variables.push(("DBUS_SESSION_BUS_ADDRESS", bus));
        desktop.run(
            "dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set \
             string:org.a11y.Status string:IsEnabled variant:boolean:true",
        );
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/screen_reader.py");
        // Debian's own Python is the one that has its AT-SPI bindings.
        desktop.reader = Some(Process::start(
            desktop
                .command("/usr/bin/python3")
                .arg(script)
                .args(events)
                .stderr(Stdio::null()),
        ));
        desktop.ask(0);
        desktop
    }

    pub fn start_window_manager(&mut self) {
        self.servers
            .push(Process::start(self.command("openbox").stderr(Stdio::null())));
        until(|| self.parse("wmctrl -m").output().unwrap().status, ExitStatus::success);
    }

    /// The left, top, width and height of what is inside the window's frame.
    pub fn geometry(&self, window: &Window) -> [i32; 4] {
        let info = self.run(&format!("xwininfo -id {}", window.id));
        ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(|name| {
            info.split_once(name)
                .unwrap()
                .1
                .split_whitespace()
                .next()
                .unwrap()
                .parse()
                .unwrap()
        })
    }

    pub fn save_file(&self) -> PathBuf {
        self.home.path().join("tic-tac-toe/save.toml")
    }

    /// `program` with nothing of the real desktop in its environment.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .envs(self.variables.clone());
        command
    }

    fn parse(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = self.command(words.next().unwrap());
        command.args(words);
        command
    }

    /// Starts a server, and returns the address that it prints.
    fn serve(&mut self, line: &str) -> String {
        let mut server = Process::start(self.parse(line).stderr(Stdio::null()));
        let address = server.read_line();
        self.servers.push(server);
        address
    }

    pub fn run(&self, line: &str) -> String {
        let output = self.parse(line).output().unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    /// Presses `keys` with no delay between them.
    pub fn keys(&self, keys: &str) {
        self.run(&format!("xdotool key --delay 0 {keys}"));
    }

    pub fn set_clipboard(&mut self, text: &str) {
        let mut owner =
            Process::start(self.parse("xclip -quiet -selection clipboard").stderr(Stdio::null()));
        owner.0.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        self.servers.push(owner);
        until(
            || self.parse("xclip -out -selection clipboard").output().unwrap().stdout,
            |held| held == text.as_bytes(),
        );
    }

    /// Starts the game, and waits until it can be read and typed at.
    pub fn open(&mut self, flags: &str) -> Window {
        self.launch(&mut self.command(PROGRAM), flags)
    }

    /// Likewise, with strace putting `fault` into every fsync.
    pub fn open_with_fsync(&mut self, fault: &str, flags: &str) -> Window {
        let strace = "strace -D -f --seccomp-bpf -o /dev/null -e trace=fsync -e inject=fsync";
        self.launch(self.parse(&format!("{strace}:{fault}")).arg(PROGRAM), flags)
    }

    fn launch(&mut self, command: &mut Command, flags: &str) -> Window {
        let process = Process::start(command.args(flags.split_whitespace()));
        let id = self.run(&format!(
            "timeout 30 xdotool search --sync --onlyvisible --pid {}",
            process.0.id()
        ));
        self.run(&format!("xdotool windowfocus --sync {id}"));
        let window = Window { process, id };
        self.wait_for(&window, |view| !view.text("score").is_empty() && view.widgets.len() > 20);
        window
    }

    pub fn view(&mut self, window: &Window) -> View {
        self.ask(window.process.0.id())
    }

    #[track_caller]
    pub fn wait_for(&mut self, window: &Window, is_ready: impl Fn(&View) -> bool) -> View {
        until(|| self.view(window), is_ready)
    }

    fn ask(&mut self, pid: u32) -> View {
        let reader = self.reader.as_mut().unwrap();
        writeln!(reader.0.stdin.as_mut().unwrap(), "{pid}").unwrap();
        serde_json::from_str(&reader.read_line()).unwrap()
    }
}

/// Looks until `is_ready`. The deadline only keeps a broken test from hanging.
#[track_caller]
pub fn until<T: std::fmt::Debug>(mut look: impl FnMut() -> T, is_ready: impl Fn(&T) -> bool) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        let seen = look();
        if is_ready(&seen) {
            return seen;
        }
        assert!(Instant::now() < deadline, "gave up at {seen:?}");
        sleep(Duration::from_millis(30));
    }
}
