#pragma once

#include <QProxyStyle>
#include <QStyleOption>
#include <QWidget>

namespace serpentine {

inline QString roleOf(const QWidget* widget) {
    return widget ? widget->property("role").toString() : QString();
}

inline bool has(const QStyleOption& option, QStyle::State state) {
    return option.state.testFlags(state);
}

/// The look of the editor and the menu bar: Fusion with flat, rounded controls in the theme's
/// colours and a focus ring that shows.
///
/// A widget picks a variant through the dynamic property `role`, set before it is first shown:
/// "primary" on a button; "heading" or "quiet" on a label; "card" on a QFrame.
class DeskStyle : public QProxyStyle {
public:
    DeskStyle();

    using QProxyStyle::polish;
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
};

} // namespace serpentine
