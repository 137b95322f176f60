#pragma once

#include <QKeyCombination>

#include <cstddef>

/// What differs by platform about keys: the shortcuts that the system leaves free, and scan codes.
namespace serpentine::system_keys {

#ifdef Q_OS_MACOS
/// The key marked Control. On macOS Qt::CTRL is Command, with which H hides the program, M
/// minimises its window and Tab goes to the next program.
inline constexpr Qt::Modifier control = Qt::META;
/// On macOS, F11 shows the desktop.
inline constexpr QKeyCombination fullScreen = Qt::META | Qt::CTRL | Qt::Key_F;
#else
inline constexpr Qt::Modifier control = Qt::CTRL;
inline constexpr QKeyCombination fullScreen = Qt::Key_F11;
#endif

/// What X11 and Wayland add to a key's number.
inline constexpr quint32 linuxOffset = 8;

/// The scan code of a key from its number on a PC keyboard.
constexpr quint32 placeOf([[maybe_unused]] std::size_t number) {
#if defined(Q_OS_MACOS)
    return 0; // Qt reports no scan codes there.
#elif defined(Q_OS_WIN)
    return static_cast<quint32>(number);
#else
    return static_cast<quint32>(number) + linuxOffset;
#endif
}

} // namespace serpentine::system_keys
