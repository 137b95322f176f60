#include "resources/theme/flat_style.h"

#include "resources/theme/cards.h"
#include "resources/theme/controls.h"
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
constexpr int knobWidth = 38;

bool usesKit(const QWidget* widget) {
    for (const QWidget* outer = widget; outer; outer = outer->parentWidget())
        if (qobject_cast<const QMenuBar*>(outer) || qobject_cast<const QFileDialog*>(outer) ||
            outer->property("desk").toBool())
            return false;
    return widget != nullptr;
}

bool isComboList(const QWidget* widget) {
    return widget->isWindow() && qobject_cast<const QComboBox*>(widget->parentWidget());
}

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

/// All sliders here are horizontal.
QRect handleOf(const QStyleOption& option) {
    const auto& slider = *qstyleoption_cast<const QStyleOptionSlider*>(&option);
    const int along =
        QStyle::sliderPositionFromValue(slider.minimum, slider.maximum, slider.sliderPosition,
                                        slider.rect.width() - knobWidth, slider.upsideDown);
    return {slider.rect.left() + along, slider.rect.top(), knobWidth, slider.rect.height()};
}

int widestChoiceOf(const QComboBox& box, int height) {
    if (box.sizeAdjustPolicy() == QComboBox::AdjustToMinimumContentsLengthWithIcon)
        return box.minimumContentsLength() * controls::widthOf("x", height);
    int widest = 0;
    for (int index = 0; index < box.count(); ++index)
        widest = std::max(widest, controls::widthOf(box.itemText(index), height));
    return widest;
}

} // namespace

void FlatStyle::polish(QWidget* widget) {
    if (!usesKit(widget))
        return DeskStyle::polish(widget);
    if (roleOf(widget) == u"heading" && !widget->testAttribute(Qt::WA_SetFont))
        widget->setFont(headingFont(widget->font()));
    DeskStyle::polish(widget);
    if (qobject_cast<QDialog*>(widget)) {
        widget->setFont(readingFont(QApplication::font(), 1.1));
        widget->setAttribute(Qt::WA_StyledBackground);
        widget->setContentsMargins(controls::marginsOfDialog(*widget));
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

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    if (!usesKit(widget))
        return DeskStyle::drawPrimitive(element, option, painter, widget);
    const Theme theme = Theme::of(option->palette);
    switch (element) {
    case PE_Widget:
        if (qobject_cast<const QDialog*>(widget))
            controls::paintDialog(*painter, *widget);
        return;
    case PE_IndicatorCheckBox: return controls::paintCheck(*painter, *option, false);
    case PE_IndicatorRadioButton: return controls::paintCheck(*painter, *option, true);
    case PE_PanelLineEdit: return controls::paintField(*painter, *option);
    case PE_PanelMenu: return controls::paintPopup(*painter, *option);
    case PE_PanelTipLabel:
        painter->fillRect(option->rect, theme.gold);
        return painter->fillRect(option->rect.adjusted(2, 2, -2, -2), theme.raised);
    case PE_FrameFocusRect:
        if (has(*option, State_KeyboardFocusChange))
            paintFocusRing(*painter, option->rect, cardRadius / 2, theme);
        return;
    case PE_FrameMenu:
    case PE_FrameStatusBarItem:
    case PE_FrameTabWidget: return;
    default: DeskStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (!usesKit(widget))
        return DeskStyle::drawControl(element, option, painter, widget);
    switch (element) {
    case CE_PushButton:
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option))
            controls::paintPushButton(*painter, *button, leadsOn(*button, *widget));
        return;
    case CE_TabBarTab: return paintAs(controls::paintTab, painter, option);
    case CE_MenuItem: return paintAs(controls::paintRow, painter, option);
    case CE_ProgressBar: return paintAs(controls::paintProgress, painter, option);
    case CE_ComboBoxLabel:
    case CE_MenuEmptyArea: return;
    case CE_HeaderLabel: painter->setFont(headingFont(widget->font(), 1)); break;
    case CE_ShapedFrame:
        if (roleOf(widget) == u"card")
            paintCard(*painter, option->rect, cardRadius, {.focused = has(*option, State_HasFocus)},
                      Theme::of(option->palette));
        if (roleOf(widget) == u"card" || isComboList(widget))
            return;
        break;
    default: break;
    }
    DeskStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto part = [&](SubControl which) {
        return subControlRect(control, option, which, widget);
    };
    switch (usesKit(widget) ? control : CC_CustomBase) {
    case CC_ComboBox: return paintAs(controls::paintComboBox, painter, option);
    case CC_Slider: return controls::paintSlider(*painter, *option, part(SC_SliderHandle));
    case CC_ScrollBar: return controls::paintScrollBar(*painter, *option, part(SC_ScrollBarSlider));
    default: DeskStyle::drawComplexControl(control, option, painter, widget);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option,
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

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize plain = DeskStyle::sizeFromContents(type, option, size, widget);
    if (!option || !usesKit(widget))
        return plain;
    const int height = controls::heightFor(*option);
    const int chevron = controls::chevronWidth(height);
    if (const auto* row = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        row && type == CT_MenuItem)
        return controls::sizeOfRow(*row);
    if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        button && type == CT_PushButton) {
        const bool drops = button->features.testFlag(QStyleOptionButton::HasMenu);
        return {controls::widthOf(button->text, height) + height * 4 / 5 + (drops ? chevron : 0),
                height};
    }
    if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option))
        return {controls::widthOf(tab->text, height) + height * 4 / 5, height};
    if (const auto* box = qobject_cast<const QComboBox*>(widget); box && type == CT_ComboBox)
        return {widestChoiceOf(*box, height) + height * 2 / 3 + chevron, height};
    switch (type) {
    case CT_CheckBox:
    case CT_RadioButton:
    case CT_LineEdit: return plain.expandedTo({height, height});
    case CT_HeaderSection: return plain.expandedTo({touchTarget, touchTarget});
    default: return plain;
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returnData) const {
    if (hint == SH_MessageBox_CenterButtons && usesKit(widget))
        return 1;
    return DeskStyle::styleHint(hint, option, widget, returnData);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    const int plain = DeskStyle::pixelMetric(metric, option, widget);
    const auto kit = [&](int pixels) { return usesKit(widget) ? pixels : plain; };
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight: return kit(36);

    case PM_SliderThickness: return kit(touchTarget);
    case PM_SliderLength: return kit(knobWidth);
    case PM_ScrollBarExtent: return kit(16);
    case PM_ScrollBarSliderMin: return kit(touchTarget);
    case PM_MenuHMargin:
    case PM_MenuVMargin: return kit(controls::popupMargin);
    case PM_MessageBoxIconSize: return kit(64);
    case PM_ToolTipLabelFrameWidth: return kit(6);

    case PM_TabBarTabOverlap:
    case PM_TabBarBaseOverlap: return kit(0);
    default: return plain;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option,
                                const QWidget* widget) const {
    constexpr int fieldPadding = 12;
    const QRect plain = DeskStyle::subElementRect(element, option, widget);
    switch (usesKit(widget) ? element : SE_CustomBase) {
    case SE_PushButtonBevel:
    case SE_CheckBoxClickRect:
    case SE_CheckBoxFocusRect:
    case SE_RadioButtonClickRect:
    case SE_RadioButtonFocusRect: return option->rect;
    case SE_LineEditContents: return plain.adjusted(fieldPadding, 0, -fieldPadding, 0);
    case SE_ShapedFrameContents:
        // Qt adds a menu's margins above and below the list, but none at its sides.
        return isComboList(widget)
                   ? option->rect.adjusted(controls::popupMargin, 0, -controls::popupMargin, 0)
                   : plain;
    default: return plain;
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const {
    QRect area = DeskStyle::subControlRect(control, option, part, widget);
    const auto* box = qobject_cast<const QComboBox*>(widget);
    if (box && control == CC_ComboBox && part == SC_ComboBoxListBoxPopup && usesKit(box)) {
        const int height = controls::heightFor(*option);
        area.setWidth(std::max(area.width(), widestChoiceOf(*box, height) + 2 * height));
    }
    // Fusion asks for a handle's size without saying whose it is.
    if (control == CC_Slider && part == SC_SliderHandle && usesKit(widget))
        return handleOf(*option);
    return area;
}

} // namespace serpentine
