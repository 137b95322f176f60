#include "resources/theme/desk_style.h"

#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"
#include "resources/theme/typography.h"

#include <QFrame>
#include <QPainter>

namespace serpentine {
namespace {

constexpr qreal cornerRadius = 6;

void paintChevrons(QPainter& painter, const QRectF& area) {
    const UnitSquare square(painter, area);
    painter.setPen(roundPen(Qt::gray, 0.25));
    for (const qreal x : {-0.6, 0.1})
        painter.drawPolyline(QPolygonF{{x, -0.5}, {x + 0.5, 0}, {x, 0.5}});
}

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool answersEnter =
        button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    return (answersEnter || roleOf(widget) == u"primary") && has(option, QStyle::State_Enabled);
}

void paintPlate(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& edge,
                qreal radius = cornerRadius) {
    const qreal inset = edge.style() == Qt::NoPen ? 0 : edge.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintFlatButton(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    const Theme theme = Theme::of(option.palette);
    const bool primary = isPrimary(option, widget);
    const bool checked = has(option, QStyle::State_On);
    QColor fill = primary ? theme.accent : blended(theme.raised, theme.accent, checked ? 0.22 : 0);
    if (has(option, QStyle::State_Sunken))
        fill = blended(fill, theme.text, 0.2);
    else if (has(option, QStyle::State_MouseOver | QStyle::State_Enabled))
        fill = blended(fill, theme.text, 0.1);

    QPen edge(primary || checked ? theme.accent : theme.line);
    if (has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        edge = QPen(primary || checked ? theme.text : theme.accent, 2);
    paintPlate(painter, option.rect, fill, edge);
}

void paintIndicator(QPainter& painter, const QStyleOption& option, bool round) {
    const Theme theme = Theme::of(option.palette);
    const bool on = has(option, QStyle::State_On);
    const QColor accent = has(option, QStyle::State_Enabled) ? theme.accent : theme.line;
    const QRectF box = option.rect;
    paintPlate(painter, box, on ? accent : theme.surface, QPen(on ? accent : theme.quiet),
               round ? box.width() / 2 : 3);
    if (!on)
        return;
    const auto at = [&box](qreal x, qreal y) {
        return box.topLeft() + QPointF(x * box.width(), y * box.height());
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.onAccent, round ? 6 : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (round)
        painter.drawPoint(box.center());
    else
        painter.drawPolyline(QPolygonF({at(0.25, 0.52), at(0.43, 0.7), at(0.76, 0.32)}));
    painter.restore();
}

void paintScrollBar(QPainter& painter, const QStyleOption& option, const QRect& handle) {
    const Theme theme = Theme::of(option.palette);
    paintPlate(painter, handle.adjusted(3, 3, -3, -3),
               has(option, QStyle::State_MouseOver) ? theme.quiet : theme.line, Qt::NoPen, 4);
}

/// All sliders here are horizontal.
void paintSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle) {
    const Theme theme = Theme::of(option.palette);
    QRectF groove(option.rect.left(), handle.center().y() - 2, option.rect.width(), 4);
    paintPlate(painter, groove, theme.line, Qt::NoPen, 2);
    groove.setRight(handle.center().x());
    paintPlate(painter, groove, theme.accent, Qt::NoPen, 2);
    paintPlate(painter, handle, theme.accent,
               has(option, QStyle::State_HasFocus) ? QPen(theme.text, 2) : QPen(Qt::NoPen),
               handle.width() / 2);
}

void paintTab(QPainter& painter, const QStyleOption& option) {
    const Theme theme = Theme::of(option.palette);
    if (has(option, QStyle::State_MouseOver))
        paintPlate(painter, option.rect, withAlpha(theme.text, 0.07), Qt::NoPen);
    if (has(option, QStyle::State_Selected))
        painter.fillRect(option.rect.adjusted(4, option.rect.height() - 3, -4, 0), theme.accent);
}

void paintCloser(QPainter& painter, const QStyleOption& option) {
    const Theme theme = Theme::of(option.palette);
    const UnitSquare square(painter, option.rect);
    painter.setPen(roundPen(has(option, QStyle::State_Raised) ? theme.danger : theme.quiet, 0.16));
    painter.drawLines(QList<QLineF>{{-0.35, -0.35, 0.35, 0.35}, {-0.35, 0.35, 0.35, -0.35}});
}

} // namespace

DeskStyle::DeskStyle() : QProxyStyle(QStringLiteral("fusion")) {}

void DeskStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // Or Qt would take a scroll bar to cover what lies behind it.
    if (widget->inherits("QScrollBar"))
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
    const QString role = roleOf(widget);
    if (role == u"heading" && !widget->font().bold())
        widget->setFont(sized(widget->font(), 1.15, true));
    else if (role == u"quiet")
        widget->setForegroundRole(QPalette::PlaceholderText);
    else if (auto* frame = qobject_cast<QFrame*>(widget); frame && role == u"card")
        frame->setFrameShape(QFrame::StyledPanel);
}

void DeskStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    const Theme theme = Theme::of(option->palette);
    switch (element) {
    case PE_PanelButtonCommand: return paintFlatButton(*painter, *option, widget);
    case PE_IndicatorCheckBox: return paintIndicator(*painter, *option, false);
    case PE_IndicatorRadioButton: return paintIndicator(*painter, *option, true);
    case PE_IndicatorTabClose: return paintCloser(*painter, *option);
    case PE_FrameTabBarBase: return;
    case PE_FrameTabWidget:
    case PE_Frame: return paintPlate(*painter, option->rect, Qt::NoBrush, theme.line, 2);
    case PE_FrameLineEdit:
        return paintPlate(*painter, option->rect, Qt::NoBrush,
                          has(*option, State_HasFocus) ? QPen(theme.accent, 2) : QPen(theme.line),
                          3);
    case PE_FrameFocusRect: {
        // A button's panel is its own focus ring.
        const bool hasPanel =
            widget && (widget->inherits("QPushButton") || widget->inherits("QComboBox"));
        if (has(*option, State_KeyboardFocusChange) && !hasPanel)
            paintPlate(*painter, option->rect, Qt::NoBrush, QPen(theme.text, 1.5), 3);
        return;
    }
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void DeskStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const Theme theme = Theme::of(option->palette);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (element == CE_PushButtonLabel && button && isPrimary(*option, widget)) {
        QStyleOptionButton label = *button;
        label.palette.setColor(QPalette::ButtonText, theme.onAccent);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ShapedFrame && roleOf(widget) == u"card") {
        paintPlate(*painter, option->rect, theme.surface,
                   has(*option, State_HasFocus) ? QPen(theme.accent, 2) : QPen(theme.line),
                   2 * cornerRadius);
    } else if (element == CE_TabBarTabShape) {
        paintTab(*painter, *option);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, theme.raised);
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), theme.line);
    } else if (element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void DeskStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    if (control == CC_ScrollBar) {
        paintScrollBar(*painter, *option,
                       subControlRect(control, option, SC_ScrollBarSlider, widget));
    } else if (control == CC_Slider) {
        paintSlider(*painter, *option, subControlRect(control, option, SC_SliderHandle, widget));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (control == CC_SpinBox)
            drawPrimitive(PE_FrameLineEdit, option, painter, widget);
    }
}

QIcon DeskStyle::standardIcon(StandardPixmap icon, const QStyleOption* option,
                              const QWidget* widget) const {
    // Every menu bar asks for this at launch, and Qt's own would load all the image plug-ins.
    // It is also black, which a dark toolbar would hide.
    if (icon == SP_ToolBarHorizontalExtensionButton)
        return rasterised({16, 16}, 2, paintChevrons);
    const bool warns = icon == SP_MessageBoxWarning || icon == SP_MessageBoxCritical;
    if (!warns && icon != SP_MessageBoxQuestion && icon != SP_MessageBoxInformation)
        return QProxyStyle::standardIcon(icon, option, widget);
    const Theme theme = Theme::of(widget ? widget->palette() : QPalette());
    const QString sign = warns ? "!" : (icon == SP_MessageBoxQuestion ? "?" : "i");
    return rasterised({192, 192}, 1, [&](QPainter& painter, const QRectF& area) {
        const UnitSquare square(painter, area);
        painter.setBrush(warns ? theme.danger : theme.accent);
        painter.drawEllipse(QPointF(), 0.8, 0.8);
        painter.fillPath(centredText(sign, painter.font(), 0.85), theme.window);
    });
}

QSize DeskStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int line = option ? option->fontMetrics.height() : 0;
    switch (type) {
    case CT_PushButton: return plain + QSize(line * 9 / 10, line / 2);
    case CT_TabBarTab: return plain + QSize(line, line) * 0.4;
    case CT_ComboBox:
    case CT_LineEdit:
    case CT_SpinBox: return plain + QSize(line, line) / 4;
    default: return plain;
    }
}

int DeskStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returnData) const {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    if (hint == SH_Slider_AbsoluteSetButtons)
        return Qt::LeftButton;
    return QProxyStyle::styleHint(hint, option, widget, returnData);
}

} // namespace serpentine
