//! The scripted game.
