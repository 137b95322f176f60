#pragma once

#include <QKeyCombination>

/// Shortcuts that differ by platform, because the system reserves the usual keys.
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

} // namespace serpentine::system_keys
