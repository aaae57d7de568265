//! Everything that can be pressed: keys, mouse buttons and gamepad buttons.

/// Declares an enum with a list of its variants. Replays store their positions: add new ones at the end.
macro_rules! listed {
    ($(#[$doc:meta])* pub enum $name:ident { $($(#[$variant_doc:meta])* $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            /// Every one, in the order of their declaration.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }
    };
}

macro_rules! keys {
    ($($key:ident $code:literal)*) => {
        listed! {
            /// A key by its place on a US keyboard, so that WASD is the same cluster in every layout.
            pub enum Key {
                $(#[doc = concat!("`", $code, "`.")] $key,)*
            }
        }

        impl Key {
            // One string is a quarter of the download that a table of strings is.
            const CODES: &str = concat!($($code, " "),*);
        }
    };
}

keys! {
    A "KeyA" B "KeyB" C "KeyC" D "KeyD" E "KeyE" F "KeyF" G "KeyG" H "KeyH" I "KeyI" J "KeyJ" K "KeyK"
    L "KeyL" M "KeyM" N "KeyN" O "KeyO" P "KeyP" Q "KeyQ" R "KeyR" S "KeyS" T "KeyT" U "KeyU" V "KeyV"
    W "KeyW" X "KeyX" Y "KeyY" Z "KeyZ"
    Digit0 "Digit0" Digit1 "Digit1" Digit2 "Digit2" Digit3 "Digit3" Digit4 "Digit4"
    Digit5 "Digit5" Digit6 "Digit6" Digit7 "Digit7" Digit8 "Digit8" Digit9 "Digit9"
    Up "ArrowUp" Down "ArrowDown" Left "ArrowLeft" Right "ArrowRight"
    Space "Space" Enter "Enter" Escape "Escape" Tab "Tab" Backspace "Backspace" Delete "Delete"
    Insert "Insert" Home "Home" End "End" PageUp "PageUp" PageDown "PageDown"
    ShiftLeft "ShiftLeft" ShiftRight "ShiftRight" ControlLeft "ControlLeft" ControlRight "ControlRight"
    AltLeft "AltLeft" AltRight "AltRight"
    Minus "Minus" Equal "Equal" BracketLeft "BracketLeft" BracketRight "BracketRight" Backslash "Backslash"
    Semicolon "Semicolon" Quote "Quote" Backquote "Backquote" Comma "Comma" Period "Period" Slash "Slash"
    Numpad0 "Numpad0" Numpad1 "Numpad1" Numpad2 "Numpad2" Numpad3 "Numpad3" Numpad4 "Numpad4"
    Numpad5 "Numpad5" Numpad6 "Numpad6" Numpad7 "Numpad7" Numpad8 "Numpad8" Numpad9 "Numpad9"
    NumpadEnter "NumpadEnter" NumpadAdd "NumpadAdd" NumpadSubtract "NumpadSubtract"
}

impl Key {
    /// The key that a browser's `KeyboardEvent.code` names. Function keys are left to the browser.
    pub fn from_code(code: &str) -> Option<Self> {
        let index = Self::CODES.as_bytes().split(|&byte| byte == b' ').position(|c| c == code.as_bytes())?;
        Self::ALL.get(index).copied()
    }

    /// The browser's name for this key, such as `KeyW` or `ArrowUp`.
    pub fn code(self) -> &'static str {
        Self::CODES.split(' ').nth(self as usize).unwrap_or_default()
    }
}

listed! {
    /// A mouse button, in the order of a browser's `MouseEvent.button`.
    pub enum MouseButton {
        /// The main button. It is also a [`Pointer`](crate::Pointer), as a finger is.
        Left,
        /// The wheel, pressed.
        Middle,
        /// The secondary button.
        Right,
    }
}

listed! {
    /// A gamepad button by its place in the browsers' standard layout. The first sixteen are in the order
    /// of `Gamepad.buttons`.
    pub enum PadButton {
        /// The lower face button: A or cross.
        South,
        /// The right face button: B or circle.
        East,
        /// The left face button: X or square.
        West,
        /// The upper face button: Y or triangle.
        North,
        /// The left shoulder button.
        LeftBumper,
        /// The right shoulder button.
        RightBumper,
        /// The left trigger.
        LeftTrigger,
        /// The right trigger.
        RightTrigger,
        /// Select, Back or Share.
        Select,
        /// Start, Menu or Options.
        Start,
        /// The left stick, pressed in.
        LeftStick,
        /// The right stick, pressed in.
        RightStick,
        /// Up on the direction pad.
        Up,
        /// Down on the direction pad.
        Down,
        /// Left on the direction pad.
        Left,
        /// Right on the direction pad.
        Right,
        /// The left stick pushed well up, as a button for menus.
        StickUp,
        /// The left stick pushed well down.
        StickDown,
        /// The left stick pushed well left.
        StickLeft,
        /// The left stick pushed well right.
        StickRight,
    }
}

/// Any one thing that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    /// A key.
    Key(Key),
    /// A mouse button.
    Mouse(MouseButton),
    /// A button on any gamepad.
    Pad(PadButton),
}

// A set of controls is one `u128`: gamepad buttons from bit 0, then mouse buttons, then keys.
const FIRST_MOUSE_BIT: u8 = 24;
const FIRST_KEY_BIT: u8 = 32;
const _: () = assert!(FIRST_KEY_BIT as usize + Key::ALL.len() <= 128);

impl Control {
    pub(crate) const fn number(self) -> u8 {
        match self {
            Self::Pad(button) => button as u8,
            Self::Mouse(button) => FIRST_MOUSE_BIT + button as u8,
            Self::Key(key) => FIRST_KEY_BIT + key as u8,
        }
    }

    pub(crate) const fn bit(self) -> u128 {
        1 << self.number()
    }

    pub(crate) fn all_in(set: u128) -> impl Iterator<Item = Self> {
        let keys = Key::ALL.iter().map(|&key| Self::Key(key));
        let mouse = MouseButton::ALL.iter().map(|&button| Self::Mouse(button));
        let pad = PadButton::ALL.iter().map(|&button| Self::Pad(button));
        keys.chain(mouse).chain(pad).filter(move |control| control.bit() & set != 0)
    }
}
