#include "resources/art/clay/shapes.h"

#include "resources/theme/drawing.h"

#include <charconv>

namespace serpentine {

QPainterPath traced(std::string_view steps) {
    const auto skipSpaces = [&steps] {
        steps.remove_prefix(std::min(steps.find_first_not_of(' '), steps.size()));
    };
    const auto number = [&] {
        int value = 0;
        skipSpaces();
        const char* end = std::from_chars(steps.data(), steps.data() + steps.size(), value).ptr;
        Q_ASSERT(end != steps.data());
        steps.remove_prefix(static_cast<std::size_t>(end - steps.data()));
        return value;
    };
    const auto point = [&] { return QPoint{number(), number()}; };

    QPainterPath path;
    for (; !steps.empty(); skipSpaces()) {
        const char command = steps.front();
        steps.remove_prefix(1);
        if (command == 'M') {
            path.moveTo(point());
        } else if (command == 'L') {
            path.lineTo(point());
        } else if (command == 'Q') {
            const std::array points{point(), point()};
            path.quadTo(points[0], points[1]);
        } else if (command == 'C') {
            const std::array points{point(), point(), point()};
            path.cubicTo(points[0], points[1], points[2]);
        } else {
            Q_ASSERT(command == 'Z');
            path.closeSubpath();
        }
    }
    return path;
}

QPainterPath symmetric(std::string_view rightHalf) {
    QPainterPath shape = traced(rightHalf);
    shape.connectPath(shape.toReversed() * QTransform::fromScale(-1, 1));
    shape.closeSubpath();
    return shape;
}

QPainterPath oval(QPointF centre, qreal across, qreal down, qreal degrees) {
    QPainterPath shape;
    shape.addEllipse(QPointF(), across, down);
    return shape * QTransform::fromTranslate(centre.x(), centre.y()).rotate(degrees);
}

QPainterPath circle(QPointF centre, qreal radius) {
    return oval(centre, radius, radius);
}

QPainterPath roundedBox(const QRectF& area, qreal radius) {
    QPainterPath shape;
    shape.addRoundedRect(area, radius, radius);
    return shape;
}

QPainterPath softened(const QPolygonF& corners, qreal rounding) {
    QPainterPath shape;
    for (qsizetype index = 0; index < corners.size(); ++index) {
        const auto towards = [&](qsizetype other) {
            const QLineF side(corners[index], corners[(other + corners.size()) % corners.size()]);
            return side.pointAt(std::min(rounding / side.length(), 0.5));
        };
        index == 0 ? shape.moveTo(towards(-1)) : shape.lineTo(towards(index - 1));
        shape.quadTo(corners[index], towards(index + 1));
    }
    shape.closeSubpath();
    return shape;
}

QPainterPath scalloped(int lobes, qreal outer, qreal inner) {
    // A curve comes only three quarters of the way to its control points.
    const qreal control = (4 * outer - inner * qCos(M_PI / lobes)) / (3 * qCos(0.8 * M_PI / lobes));
    QPainterPath shape(polar(inner, -0.5 / lobes));
    for (int lobe = 0; lobe < lobes; ++lobe)
        shape.cubicTo(polar(control, (lobe - 0.4) / lobes), polar(control, (lobe + 0.4) / lobes),
                      polar(inner, (lobe + 0.5) / lobes));
    shape.closeSubpath();
    return shape;
}

} // namespace serpentine
