// The part of KitStyle that measures.

#include "resources/theme/cards.h"
#include "resources/theme/controls.h"
#include "resources/theme/floating.h"
#include "resources/theme/kit_style.h"
#include "resources/theme/surfaces.h"

#include <QComboBox>

namespace serpentine {

namespace {

constexpr int knobWidth = 38;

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

/// A spin box has a button at each end.
QRect partOfSpinBox(const QRect& box, QStyle::SubControl part) {
    const int side = box.height();
    switch (part) {
    case QStyle::SC_SpinBoxDown: return box.adjusted(0, 0, side - box.width(), 0);
    case QStyle::SC_SpinBoxUp: return box.adjusted(box.width() - side, 0, 0, 0);
    default: return box.adjusted(side, 0, -side, 0);
    }
}

} // namespace

QSize KitStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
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
        const int words = std::max(controls::widthOf(button->text, height), height * 3 / 4);
        return {words + height * 4 / 5 + (drops ? chevron : 0), height};
    }
    if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option))
        return {controls::widthOf(tab->text, height) + height * 4 / 5, height};
    if (const auto* box = qobject_cast<const QComboBox*>(widget); box && type == CT_ComboBox)
        return {widestChoiceOf(*box, height) + height * 2 / 3 + chevron, height};
    switch (type) {
    case CT_CheckBox:
    case CT_RadioButton:
        return plain.grownBy({focusRingWidth, 0, 2 * focusRingWidth, 0})
            .expandedTo({height, height});
    case CT_LineEdit: return plain.expandedTo({height, height});
    case CT_SpinBox: return {size.width() + 5 * height / 2, height};
    case CT_HeaderSection: return plain.expandedTo({touchTarget, touchTarget});
    default: return plain;
    }
}

int KitStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                        QStyleHintReturn* returnData) const {
    if (hint == SH_MessageBox_CenterButtons && usesKit(widget))
        return 1;
    if (hint == SH_TabBar_Alignment && usesKit(widget))
        return Qt::AlignCenter;
    if (auto* mask = qstyleoption_cast<QStyleHintReturnMask*>(returnData);
        mask && hint == SH_Menu_Mask && usesKit(widget)) {
        mask->region = regionCovered(*widget, controls::paintPopup);
        return 1;
    }
    return DeskStyle::styleHint(hint, option, widget, returnData);
}

int KitStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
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
    case PM_HeaderMargin: return kit(8);
    case PM_MessageBoxIconSize: return kit(64);
    case PM_ToolTipLabelFrameWidth: return kit(6);

    case PM_TabBarTabOverlap:
    case PM_TabBarBaseOverlap: return kit(0);
    default: return plain;
    }
}

QRect KitStyle::subElementRect(SubElement element, const QStyleOption* option,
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

QRect KitStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                               SubControl part, const QWidget* widget) const {
    QRect area = DeskStyle::subControlRect(control, option, part, widget);
    const auto* box = qobject_cast<const QComboBox*>(widget);
    if (box && control == CC_ComboBox && part == SC_ComboBoxListBoxPopup && usesKit(box)) {
        const int height = controls::heightFor(*option);
        area.setWidth(std::max(area.width(), widestChoiceOf(*box, height) + 2 * height));
    }
    if (control == CC_SpinBox && usesKit(widget))
        return partOfSpinBox(option->rect, part);
    // Fusion asks for a handle's size without saying whose it is.
    if (control == CC_Slider && part == SC_SliderHandle && usesKit(widget))
        return handleOf(*option);
    return area;
}

} // namespace serpentine
