#pragma once

#include <QStyleOption>

namespace serpentine {

/// Qt's stock controls, measured and drawn with the kit.
namespace controls {

/// The height of a button, a field or a tab whose widget has this font.
int heightFor(const QStyleOption& option);
/// The width of words, which may have a mnemonic, on a control of that height.
int widthOf(const QString& words, int height);
/// The room that a chevron takes at the end of a control of that height.
int chevronWidth(int height);

void paintPushButton(QPainter& painter, const QStyleOptionButton& option, bool leads);
void paintComboBox(QPainter& painter, const QStyleOptionComboBox& option);
void paintTab(QPainter& painter, const QStyleOptionTab& option);
void paintField(QPainter& painter, const QStyleOption& option);
void paintCheck(QPainter& painter, const QStyleOption& option, bool round);
void paintSteppers(QPainter& painter, const QStyleOptionComplex& option, const QRect& down,
                   const QRect& up);
void paintSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle);
void paintScrollBar(QPainter& painter, const QStyleOption& option, const QRectF& handle);
void paintProgress(QPainter& painter, const QStyleOptionProgressBar& option);

/// The frame of a menu or of a combo box's list, and the room that it takes at each side.
inline constexpr int popupMargin = 12;
void paintPopup(QPainter& painter, const QWidget& popup);
QSize sizeOfRow(const QStyleOptionMenuItem& option);
void paintRow(QPainter& painter, const QStyleOptionMenuItem& option);

/// The room around a dialog's contents, for its frame and the ribbon with its title.
QMargins marginsOfDialog(const QWidget& dialog);
void paintDialog(QPainter& painter, const QWidget& dialog);

} // namespace controls

} // namespace serpentine
