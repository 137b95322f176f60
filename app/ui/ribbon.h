#pragma once

#include "resources/theme/surfaces.h"

#include <QLabel>
#include <QPainter>
#include <QtMath>

namespace serpentine {

/// A title on a ribbon. It is a label, so that a screen reader finds it.
class Ribbon : public QLabel {
public:
    explicit Ribbon(const QString& title, const Tone& tone = tones::purple,
                    QWidget* parent = nullptr)
        : QLabel(parent), tone_(tone) {
        setTextFormat(Qt::PlainText);
        setText(title);
    }

    QSize sizeHint() const override {
        const int height = qRound(3.3 * fontMetrics().height());
        return {qCeil(ribbonWidth(text(), height)), height};
    }
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QRectF area = rect();
        area.setWidth(std::clamp(ribbonWidth(text(), height()),
                                 std::min(4.0 * height(), area.width()), area.width()));
        area.moveCenter(QRectF(rect()).center());
        QPainter painter(this);
        paintRibbon(painter, area, text(), tone_, Theme::of(palette()));
    }

private:
    Tone tone_;
};

} // namespace serpentine
