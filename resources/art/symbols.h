#pragma once

#include "resources/art/picture.h"

#include <QColor>

#include <cstdint>

namespace serpentine {

/// The signs on buttons.
enum class Symbol : std::uint8_t {
    Again,
    Back,
    Boards,
    Down,
    Eye,
    Faster,
    Flag,
    Folder,
    Frame,
    Gear,
    Home,
    Lamp,
    Left,
    Lock,
    Map,
    Menu,
    Music,
    MusicOff,
    Next,
    Paste,
    Pause,
    Pencil,
    People,
    Photo,
    Play,
    Plus,
    Power,
    Question,
    Redo,
    Right,
    Save,
    Share,
    Skip,
    Slower,
    Sound,
    SoundOff,
    Speech,
    Star,
    Tick,
    Trophy,
    Undo,
    Up
};

/// Paints the sign in white, with an outline and a drop like those of lettering.
void paintSymbol(QPainter& painter, const QRectF& area, Symbol symbol, const QColor& edge);

} // namespace serpentine
