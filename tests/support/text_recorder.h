#pragma once

#include <QPaintDevice>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace serpentine {

/// A canvas that keeps no pixels, but only where each run of letters went, and what was painted
/// between them.
class TextRecorder : public QPaintDevice, private QPaintEngine {
public:
    struct Mark {
        QRectF ink;
        QString text; ///< Empty for a shape or a picture.
        qreal pixels = 0;
        QRectF clip;
    };

    /// It measures as `like` does.
    explicit TextRecorder(const QPaintDevice& like) : QPaintEngine(AllFeatures), like_(like) {}

    const QList<Mark>& marks() const { return marks_; }

    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): Qt's signature.
    QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }

private:
    int metric(PaintDeviceMetric kind) const override {
        switch (kind) {
        case PdmWidth: return like_.width();
        case PdmHeight: return like_.height();
        case PdmDevicePixelRatio: return 1;
        case PdmDepth: return like_.depth();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY: return like_.logicalDpiY();
        default: return QPaintDevice::metric(kind);
        }
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QTransform place = painter()->deviceTransform();
        QRectF clip =
            systemClip().isEmpty() ? QRect(0, 0, width(), height()) : systemClip().boundingRect();
        if (painter()->hasClipping())
            clip &= place.mapRect(painter()->clipBoundingRect());
        const qreal em = QFontInfo(item.font()).pixelSize();
        // From the base line to the height of the small letters, which all of a line shares.
        const QRectF ink(start - QPointF(0, 0.6 * em), QSizeF(item.width(), 0.6 * em));
        if (!item.text().trimmed().isEmpty() && painter()->opacity() > 0)
            marks_.append({place.mapRect(ink), item.text().trimmed(),
                           em * std::hypot(place.m21(), place.m22()), clip});
    }

    void cover(const QRectF& area) { marks_.append({painter()->deviceTransform().mapRect(area)}); }

    void drawPath(const QPainterPath& path) override {
        if (painter()->brush() != Qt::NoBrush)
            cover(path.boundingRect());
    }
    void drawPixmap(const QRectF& area, const QPixmap& /*picture*/,
                    const QRectF& /*part*/) override {
        cover(area);
    }
    void drawImage(const QRectF& area, const QImage& /*picture*/, const QRectF& /*part*/,
                   Qt::ImageConversionFlags /*flags*/) override {
        cover(area);
    }
    void drawTiledPixmap(const QRectF& area, const QPixmap& /*tile*/,
                         const QPointF& /*start*/) override {
        cover(area);
    }
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    const QPaintDevice& like_;
    QList<Mark> marks_;
};

} // namespace serpentine
