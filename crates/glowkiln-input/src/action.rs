//! Named actions: one name for all the ways to do a thing.

use crate::{Control, Key, MouseButton, Owner, PadButton};

/// Something a player does, with the controls that do it. It is a plain value that needs no
/// registering: make it a constant, or keep it in the game if players can rebind it.
///
/// ```
/// # use glowkiln_input::*;
/// const FIRE: Action = Action::new("fire").key(Key::Space).pad(PadButton::South);
///
/// let mut input = Input::default();
/// input.push(InputEvent::KeyDown(Key::Space));
/// assert!(input.pressed(FIRE));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    name: &'static str,
    pub(crate) owner: Owner,
    pub(crate) controls: u128,
}

impl Action {
    /// Accepts or chooses: Enter, Space or the lower face button.
    pub const CONFIRM: Self =
        Self::new("confirm").key(Key::Enter).key(Key::NumpadEnter).key(Key::Space).pad(PadButton::South);
    /// Goes back: Escape or the right face button.
    pub const BACK: Self = Self::new("back").key(Key::Escape).pad(PadButton::East);
    /// Pauses: Escape, P or Start.
    pub const PAUSE: Self = Self::new("pause").key(Key::Escape).key(Key::P).pad(PadButton::Start);
    /// W, the up arrow, or up on the direction pad or left stick.
    pub const UP: Self = Self::new("up").key(Key::W).key(Key::Up).pad(PadButton::Up).pad(PadButton::StickUp);
    /// S, the down arrow, or down on the direction pad or left stick.
    pub const DOWN: Self =
        Self::new("down").key(Key::S).key(Key::Down).pad(PadButton::Down).pad(PadButton::StickDown);
    /// A, the left arrow, or left on the direction pad or left stick.
    pub const LEFT: Self =
        Self::new("left").key(Key::A).key(Key::Left).pad(PadButton::Left).pad(PadButton::StickLeft);
    /// D, the right arrow, or right on the direction pad or left stick.
    pub const RIGHT: Self =
        Self::new("right").key(Key::D).key(Key::Right).pad(PadButton::Right).pad(PadButton::StickRight);

    /// An action with no controls yet. Actions with one name share their touch buttons.
    pub const fn new(name: &'static str) -> Self {
        Self { name, owner: Owner::named(name), controls: 0 }
    }

    /// Adds a key.
    pub const fn key(self, key: Key) -> Self {
        self.with(Control::Key(key))
    }

    /// Adds a mouse button.
    pub const fn mouse(self, button: MouseButton) -> Self {
        self.with(Control::Mouse(button))
    }

    /// Adds a button on any gamepad.
    pub const fn pad(self, button: PadButton) -> Self {
        self.with(Control::Pad(button))
    }

    /// Adds a control of any kind.
    pub const fn with(self, control: Control) -> Self {
        Self { controls: self.controls | control.bit(), ..self }
    }

    /// Removes a control.
    pub const fn without(self, control: Control) -> Self {
        Self { controls: self.controls & !control.bit(), ..self }
    }

    /// The name it was given.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Its controls: keys, then mouse buttons, then gamepad buttons.
    pub fn controls(self) -> impl Iterator<Item = Control> {
        Control::all_in(self.controls)
    }
}

impl From<Control> for Action {
    #[inline]
    fn from(control: Control) -> Self {
        // Each control has its own owner, or a touch button for one key would hold them all.
        let nameless = const { Self::new("") };
        Self { owner: nameless.owner.child(&[control.number()]), ..nameless }.with(control)
    }
}

impl From<Key> for Action {
    #[inline]
    fn from(key: Key) -> Self {
        Control::Key(key).into()
    }
}

impl From<MouseButton> for Action {
    #[inline]
    fn from(button: MouseButton) -> Self {
        Control::Mouse(button).into()
    }
}

impl From<PadButton> for Action {
    #[inline]
    fn from(button: PadButton) -> Self {
        Control::Pad(button).into()
    }
}
