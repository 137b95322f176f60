#include "resources/theme/kit_style.h"

#include "resources/theme/cards.h"
#include "resources/theme/controls.h"
#include "resources/theme/floating.h"
#include "resources/theme/lettering.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>

namespace serpentine {

namespace {

constexpr qreal cardRadius = 14;

/// Outside a dialog, Qt calls any button the default while it has the focus.
bool leadsOn(const QStyleOptionButton& option, const QWidget& button) {
    return roleOf(&button) == u"primary" ||
           (option.features.testFlag(QStyleOptionButton::DefaultButton) &&
            qobject_cast<const QDialog*>(button.window()));
}

/// Calls `paint` if the option is of its type.
template <typename Option, typename... More>
void paintAs(void (*paint)(QPainter&, const Option&, More...), QPainter* painter,
             const QStyleOption* option, More... more) {
    if (const auto* own = qstyleoption_cast<const Option*>(option))
        paint(*painter, *own, more...);
}

} // namespace

bool KitStyle::usesKit(const QWidget* widget) {
    for (const QWidget* outer = widget; outer; outer = outer->parentWidget())
        if (qobject_cast<const QMenuBar*>(outer) || qobject_cast<const QFileDialog*>(outer) ||
            outer->property("desk").toBool())
            return false;
    return widget != nullptr;
}

bool KitStyle::isComboList(const QWidget* widget) {
    return widget->isWindow() && qobject_cast<const QComboBox*>(widget->parentWidget());
}

void KitStyle::polish(QWidget* widget) {
    if (!usesKit(widget)) {
        // A box's list took the kit's margins if it was filled before it came onto the desk.
        if (QEvent change(QEvent::StyleChange); isComboList(widget))
            QCoreApplication::sendEvent(widget, &change);
        return DeskStyle::polish(widget);
    }
    if (roleOf(widget) == u"heading" && !widget->testAttribute(Qt::WA_SetFont))
        widget->setFont(headingFont(widget->font()));
    DeskStyle::polish(widget);
    if (auto* dialog = qobject_cast<QDialog*>(widget)) {
        widget->setFont(readingFont(QApplication::font(), 1.1));
        widget->setAttribute(Qt::WA_StyledBackground);
        widget->setContentsMargins(controls::marginsOfDialog(*widget));
        floatOverItsWindow(*dialog);
    } else if (qobject_cast<QMenu*>(widget) || isComboList(widget)) {
        widget->setAttribute(Qt::WA_TranslucentBackground);

    } else if (const auto* label = qobject_cast<QLabel*>(widget)) {
        // A form would put it level with the top of its field.
        if (label->buddy() && !qobject_cast<QLabel*>(label->buddy()))
            widget->setMinimumHeight(touchTarget);
    } else if (auto* list = qobject_cast<QAbstractItemView*>(widget)) {
        list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    }
    if (qobject_cast<QAbstractScrollArea*>(widget))
        fingerScrolling_.start();
}

void KitStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                             QPainter* painter, const QWidget* widget) const {
    if (!usesKit(widget))
        return DeskStyle::drawPrimitive(element, option, painter, widget);
    const Theme theme = Theme::of(option->palette);
    switch (element) {
    case PE_Widget:
        if (qobject_cast<const QDialog*>(widget)) {
            // It shows through the soft edge of the outline.
            painter->fillRect(option->rect, theme.onDark().window);
            controls::paintDialog(*painter, *widget);
        }
        return;
    case PE_IndicatorCheckBox: return controls::paintCheck(*painter, *option, false);
    case PE_IndicatorRadioButton: return controls::paintCheck(*painter, *option, true);
    case PE_PanelLineEdit: return controls::paintField(*painter, *option);
    case PE_PanelMenu: return controls::paintPopup(*painter, *widget);
    case PE_PanelTipLabel:
        painter->fillRect(option->rect, theme.gold);
        return painter->fillRect(option->rect.adjusted(2, 2, -2, -2), theme.raised);
    case PE_FrameFocusRect:
        if (has(*option, State_KeyboardFocusChange))
            paintFocusRing(*painter, option->rect, 0.75 * cardRadius, theme);
        return;
    case PE_PanelItemViewRow:
    case PE_PanelItemViewItem:
        if (!has(*option, State_Selected))
            return DeskStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_PanelItemViewItem)
            painter->fillRect(option->rect, chosenColour(theme));
        return;
    case PE_FrameMenu:
    case PE_FrameStatusBarItem:
    case PE_FrameTabWidget: return;
    default: DeskStyle::drawPrimitive(element, option, painter, widget);
    }
}

void KitStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                           const QWidget* widget) const {
    if (!usesKit(widget))
        return DeskStyle::drawControl(element, option, painter, widget);
    switch (element) {
    case CE_PushButton:
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option))
            controls::paintPushButton(*painter, *button, leadsOn(*button, *widget));
        return;
    case CE_CheckBox:
    case CE_RadioButton:
        if (const auto* box = qstyleoption_cast<const QStyleOptionButton*>(option)) {
            QStyleOptionButton inner = *box;
            inner.rect.adjust(focusRingWidth, 0, -focusRingWidth, 0);
            inner.state.setFlag(State_HasFocus, false);
            DeskStyle::drawControl(element, &inner, painter, widget);
            if (has(*option, State_HasFocus))
                drawPrimitive(PE_FrameFocusRect, option, painter, widget);
        }
        return;
    case CE_TabBarTab: return paintAs(controls::paintTab, painter, option);
    case CE_MenuItem: return paintAs(controls::paintRow, painter, option);
    case CE_ProgressBar: return paintAs(controls::paintProgress, painter, option);
    case CE_ItemViewItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option)) {
            QStyleOptionViewItem plain = *item;
            plain.palette.setBrush(QPalette::HighlightedText, plain.palette.text());
            DeskStyle::drawControl(element, &plain, painter, widget);
        }
        return;
    case CE_ComboBoxLabel:
    case CE_MenuEmptyArea: return;
    case CE_HeaderLabel: painter->setFont(headingFont(widget->font(), 1)); break;
    case CE_ShapedFrame:
        if (roleOf(widget) == u"card")
            paintCard(*painter, option->rect, cardRadius, {.focused = has(*option, State_HasFocus)},
                      Theme::of(option->palette));
        // Qt asks for no PE_PanelMenu behind a list that has a mask.
        if (isComboList(widget))
            return controls::paintPopup(*painter, *widget);
        if (roleOf(widget) == u"card")
            return;
        break;
    default: break;
    }
    DeskStyle::drawControl(element, option, painter, widget);
}

void KitStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                  QPainter* painter, const QWidget* widget) const {
    const auto part = [&](SubControl which) {
        return subControlRect(control, option, which, widget);
    };
    switch (usesKit(widget) ? control : CC_CustomBase) {
    case CC_ComboBox: return paintAs(controls::paintComboBox, painter, option);
    case CC_SpinBox:
        return controls::paintSteppers(*painter, *option, part(SC_SpinBoxDown), part(SC_SpinBoxUp));
    case CC_Slider: return controls::paintSlider(*painter, *option, part(SC_SliderHandle));
    case CC_ScrollBar: return controls::paintScrollBar(*painter, *option, part(SC_ScrollBarSlider));
    default: DeskStyle::drawComplexControl(control, option, painter, widget);
    }
}

QIcon KitStyle::standardIcon(StandardPixmap icon, const QStyleOption* option,
                             const QWidget* widget) const {
    const bool warns = icon == SP_MessageBoxWarning || icon == SP_MessageBoxCritical;
    const bool asks = icon == SP_MessageBoxQuestion;
    if (!usesKit(widget) || (!warns && !asks && icon != SP_MessageBoxInformation))
        return DeskStyle::standardIcon(icon, option, widget);
    const Tone& tone = warns ? tones::red : tones::blue;
    return rasterised({192, 192}, 1, [&](QPainter& painter, const QRectF& area) {
        const QRectF disc = paintMedallion(painter, area, tone, Theme::of(widget->palette()));
        drawLettering(painter, disc, warns ? "!" : (asks ? "?" : "i"),
                      {heavyFont(0.72 * disc.height()), Qt::white, ink});
    });
}

} // namespace serpentine
