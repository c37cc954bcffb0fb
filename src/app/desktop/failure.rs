//! Why there is no window.

#[derive(Debug, thiserror::Error)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux has some of these"))]
pub(crate) enum Failure {
    #[error("There is no display to open a window on. {ADVICE}")]
    NoDisplay,
    #[error("The display that {0} names does not answer. {ADVICE}")]
    StaleDisplay(&'static str),
    #[error("A system library is missing. On Debian or Ubuntu, install {}; elsewhere, the same library's package.", .0.join(" "))]
    MissingLibraries(Vec<&'static str>),
    #[error("The window needs OpenGL 2, which is not available ({0}). {GET_OPENGL} {ADVICE}")]
    NoOpenGl(String),
    #[error("The window could not be opened: {0}. {ADVICE}")]
    Other(eframe::Error),
}

const ADVICE: &str = if cfg!(windows) {
    "To play in a terminal, run tic-tac-toe-cli."
} else {
    "To play in this terminal, run tic-tac-toe-cli."
};

const GET_OPENGL: &str = if cfg!(target_os = "linux") {
    "Install your graphics driver; on Debian or Ubuntu, libgl1 libegl1 libgl1-mesa-dri."
} else {
    "Install your graphics driver; a virtual machine or a remote desktop may need 3D graphics turned on."
};

impl From<eframe::Error> for Failure {
    fn from(error: eframe::Error) -> Self {
        match error {
            // A Wayland display has been tried before this.
            eframe::Error::WinitEventLoop(_) if cfg!(target_os = "linux") => {
                Self::StaleDisplay("DISPLAY")
            }
            eframe::Error::NoGlutinConfigs(_, cause) => Self::NoOpenGl(cause.to_string()),
            eframe::Error::Glutin(cause) => Self::NoOpenGl(cause.to_string()),
            eframe::Error::OpenGL(cause) => Self::NoOpenGl(cause.to_string()),
            other => Self::Other(other),
        }
    }
}
