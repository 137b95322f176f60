#pragma once

#include "resources/theme/desk_style.h"
#include "resources/theme/finger_scrolling.h"

namespace serpentine {

/// The application's style. It draws stock widgets with the kit, large enough for a finger. Those
/// in the menu bar, in a file dialog or in a widget with the property `desk` keep the desktop look.
class KitStyle : public DeskStyle {
public:
    static bool usesKit(const QWidget* widget);

    using DeskStyle::polish;
    void polish(QWidget* widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returnData) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option,
                         const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;

private:
    static bool isComboList(const QWidget* widget);

    FingerScrolling fingerScrolling_;
};

} // namespace serpentine
