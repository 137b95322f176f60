#include "resources/theme/controls.h"

#include "resources/theme/cards.h"
#include "resources/theme/desk_style.h"
#include "resources/theme/lettering.h"
#include "resources/theme/mnemonic.h"

namespace serpentine {

namespace controls {
namespace {

constexpr int dialogFrame = 6;

QFont fontFor(qreal height) {
    return heavyFont(0.33 * height);
}

ButtonState stateIn(const QStyleOption& option) {
    return {.down = has(option, QStyle::State_Sunken) || has(option, QStyle::State_On),
            .hovered = has(option, QStyle::State_MouseOver),
            .focused = has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange),
            .enabled = has(option, QStyle::State_Enabled)};
}

void strokeSign(QPainter& painter, const QRectF& area, const QPolygonF& line, const QColor& colour,
                const QColor& edge) {
    const UnitSquare square(painter, squareIn(area));
    for (const QPen& pen : {roundPen(edge, 0.5), roundPen(colour, 0.27)}) {
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
}

QPolygonF tickLine() {
    return {{-0.46, 0.02}, {-0.12, 0.38}, {0.48, -0.36}};
}

void paintWorded(QPainter& painter, const QStyleOption& option, const QString& words,
                 const Tone& tone, bool drops, qreal radius = 0) {
    const Theme theme = Theme::of(option.palette);
    const ButtonState state = stateIn(option);
    const int height = option.rect.height();
    QRectF room = paintButton(painter, option.rect, tone, state, theme, radius)
                      .adjusted(0.16 * height, 0, -0.16 * height, 0);
    const QColor edge =
        theme.isHighContrast() ? theme.window : (state.enabled ? tone : tones::grey).shade;
    if (state.focused)
        paintFocusRing(painter, option.rect, radius > 0 ? radius + 4 : height / 2.0, theme);
    const QColor letters =
        state.enabled ? QColor(Qt::white)
                      : blended(tones::grey.light, Qt::white, theme.isHighContrast() ? 0 : 0.7);
    if (drops) {
        room.setRight(room.right() - chevronWidth(height));
        strokeSign(painter, {room.topRight(), QSizeF(chevronWidth(height), room.height())},
                   {{-0.5, -0.2}, {0, 0.34}, {0.5, -0.2}},
                   state.enabled ? tones::gold.light : letters, edge);
    }
    drawLettering(painter, room, words, {fontFor(height), letters, edge});
}

int ribbonHeightOf(const QWidget& dialog) {
    return dialog.windowTitle().isEmpty() ? 0 : qRound(2.7 * dialog.fontMetrics().height());
}

} // namespace

int heightFor(const QStyleOption& option) {
    return std::max(qRound(2.4 * option.fontMetrics.height()), touchTarget + 2);
}

int widthOf(const QString& words, int height) {
    return QFontMetrics(fontFor(height)).horizontalAdvance(shownWords(words));
}

int chevronWidth(int height) {
    return qRound(0.36 * height);
}

void paintPushButton(QPainter& painter, const QStyleOptionButton& option, bool leads) {
    const bool drops = option.features.testFlag(QStyleOptionButton::HasMenu);
    const Tone& plain = drops ? tones::slate : tones::blue;
    const Tone& resting = leads ? tones::green : plain;
    paintWorded(painter, option, shownWords(option.text),
                has(option, QStyle::State_On) ? tones::orange : resting, drops);
}

void paintComboBox(QPainter& painter, const QStyleOptionComboBox& option) {
    paintWorded(painter, option, option.currentText, tones::slate, true,
                0.26 * option.rect.height());
}

void paintTab(QPainter& painter, const QStyleOptionTab& option) {
    const Theme theme = Theme::of(option.palette);
    const qreal radius = 0.26 * option.rect.height();
    if (has(option, QStyle::State_Selected)) {
        // High contrast marks only a green button.
        return paintWorded(painter, option, shownWords(option.text),
                           theme.isHighContrast() ? tones::green : tones::orange, false, radius);
    }
    const QRectF hollow = QRectF(option.rect).adjusted(3, 4, -3, -4);
    paintHollow(painter, hollow, radius, theme);
    drawLettering(painter, hollow.adjusted(4, 0, -4, 0), shownWords(option.text),
                  {fontFor(option.rect.height()),
                   stateIn(option).hovered ? theme.text : theme.quiet, Qt::transparent});
}

void paintField(QPainter& painter, const QStyleOption& option) {
    const Theme theme = Theme::of(option.palette);
    const QRectF hollow = QRectF(option.rect).adjusted(2, 3, -2, -3);
    paintHollow(painter, hollow, hollow.height() / 3.5, theme);
    if (has(option, QStyle::State_HasFocus))
        paintFocusRing(painter, hollow, hollow.height() / 3.5, theme);
}

void paintCheck(QPainter& painter, const QStyleOption& option, bool round) {
    const Theme theme = Theme::of(option.palette);
    const ButtonState state{.hovered = stateIn(option).hovered, .enabled = stateIn(option).enabled};
    const QRectF box = option.rect;
    const qreal radius = box.height() / (round ? 2 : 4.5);
    if (!has(option, QStyle::State_On)) {
        const QRectF hollow = box.adjusted(3, 3, -3, -3);
        paintHollow(painter, hollow, radius, theme);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(state.enabled ? theme.quiet : theme.line, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(hollow, radius, radius);
        return painter.restore();
    }
    strokeSign(painter, squareIn(paintButton(painter, box, tones::blue, state, theme, radius), 0.9),
               tickLine(), Qt::white, theme.isHighContrast() ? theme.window : tones::blue.shade);
}

void paintSteppers(QPainter& painter, const QStyleOptionComplex& option, const QRect& down,
                   const QRect& up) {
    for (const bool raises : {false, true}) {
        QStyleOption button = static_cast<const QStyleOption&>(option);
        button.rect = raises ? up : down;
        button.state.setFlag(QStyle::State_HasFocus, false);
        if (option.activeSubControls != (raises ? QStyle::SC_SpinBoxUp : QStyle::SC_SpinBoxDown))
            button.state &= QStyle::State_Enabled;
        paintWorded(painter, button, raises ? "+" : "−", tones::slate, false);
    }
}

void paintSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle) {
    const Theme theme = Theme::of(option.palette);
    const qreal thickness = 0.4 * handle.width();
    const QRectF groove(option.rect.left() + thickness / 2, handle.center().y() - thickness / 2,
                        option.rect.width() - thickness, thickness);
    paintMeter(painter, groove, (handle.center().x() - groove.left()) / groove.width(), tones::blue,
               theme);
    const QRectF knob = squareIn(handle);
    paintButton(painter, knob, tones::gold, stateIn(option), theme);
    if (stateIn(option).focused)
        paintFocusRing(painter, knob, knob.height() / 2, theme);
}

void paintScrollBar(QPainter& painter, const QStyleOption& option, const QRectF& handle) {
    const Theme theme = Theme::of(option.palette);
    const QRectF thumb = handle.adjusted(4, 3, -2, -3);
    const qreal radius = std::min(thumb.width(), thumb.height()) / 2;
    paintHollow(painter, QRectF(option.rect).adjusted(4, 3, -2, -3), radius, theme);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.isHighContrast() ? theme.line : tones::gold.shade);
    painter.setBrush(theme.isHighContrast() ? QBrush(theme.line)
                                            : QBrush(glaze(tones::gold, thumb)));
    painter.drawRoundedRect(thumb, radius, radius);
    painter.restore();
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& option) {
    const qreal range = qreal{1} * option.maximum - option.minimum;
    // Work of unknown length shows as a full bar in a quiet colour.
    paintMeter(painter, option.rect, range > 0 ? (option.progress - option.minimum) / range : 1,
               range > 0 ? tones::yellow : tones::slate, Theme::of(option.palette));
}

void paintPopup(QPainter& painter, const QWidget& popup) {
    const Theme theme = Theme::of(popup.palette());
    // A combo box fills each row with the window's colour.
    paintPanel(painter, popup.rect(), popupMargin / 3.0, {theme.window, theme.window}, theme);
}

QSize sizeOfRow(const QStyleOptionMenuItem& option) {
    if (option.menuItemType == QStyleOptionMenuItem::Separator)
        return {1, 9};
    const int height = heightFor(option) - 2;
    return {widthOf(option.text.section(u'\t', 0, 0), height) + 2 * height, height};
}

void paintRow(QPainter& painter, const QStyleOptionMenuItem& option) {
    const Theme theme = Theme::of(option.palette);
    const QRectF row = option.rect;
    if (option.menuItemType == QStyleOptionMenuItem::Separator)
        return painter.fillRect(QRectF(row.left() + 8, row.top() + 4, row.width() - 16, 1),
                                theme.line);
    const bool enabled = has(option, QStyle::State_Enabled);
    const qreal side = row.height();
    if (enabled && has(option, QStyle::State_Selected))
        paintCard(painter, row, side / 4, {.chosen = true}, theme);
    const QColor colour = enabled ? theme.text : blended(theme.text, theme.window, 0.55);
    if (option.checked)
        strokeSign(painter, squareIn({row.topLeft(), QSizeF(0.9 * side, side)}, 0.55), tickLine(),
                   theme.accent, Qt::transparent);
    if (option.menuItemType == QStyleOptionMenuItem::SubMenu)
        strokeSign(painter, squareIn(row.adjusted(row.width() - side, 0, 0, 0), 0.4),
                   {{-0.2, -0.5}, {0.34, 0}, {-0.2, 0.5}}, colour, Qt::transparent);
    const QRectF room = row.adjusted(0.85 * side, -1, -0.3 * side, -1);
    drawLettering(painter, room, shownWords(option.text.section(u'\t', 0, 0)),
                  {fontFor(side), colour, Qt::transparent, Qt::AlignLeft});
    drawLettering(
        painter, room, option.text.section(u'\t', 1),
        {textFont(0.28 * side), enabled ? theme.quiet : colour, Qt::transparent, Qt::AlignRight});
}

QMargins marginsOfDialog(const QWidget& dialog) {
    constexpr int side = 2 * dialogFrame;
    return {side, std::max(side, ribbonHeightOf(dialog)), side, side + dialogFrame / 2};
}

void paintDialog(QPainter& painter, const QWidget& dialog) {
    const Theme theme = Theme::of(dialog.palette());
    const QRectF whole = dialog.rect();
    const qreal height = ribbonHeightOf(dialog);

    paintPanel(painter, whole.adjusted(2, 2 + 0.4 * height, -2, 0), dialogFrame, backingOf(theme),
               theme);
    if (height == 0)
        return;
    const qreal width = std::min(ribbonWidth(dialog.windowTitle(), height), whole.width() - height);
    paintRibbon(painter, {whole.center().x() - width / 2, 3, width, height}, dialog.windowTitle(),
                tones::purple, theme);
}

} // namespace controls

} // namespace serpentine
