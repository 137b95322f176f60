#include "resources/art/land/map_land.h"
#include "resources/theme/drawing.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace serpentine;

namespace {

constexpr int landscapes = static_cast<int>(Landscape::Marsh) + 1;

QImage pictureOf(const Scenery& scenery, Theme::Kind kind, const QColor& under = Qt::black) {
    QImage image(96, 60, QImage::Format_RGB32);
    image.fill(under);
    QPainter painter(&image);
    paintScenery(painter, image.size(), scenery, Theme::of(kind));
    return image;
}

/// The share of the pixels that plainly differ.
qreal differenceOf(const QImage& one, const QImage& other) {
    int count = 0;
    for (int y = 0; y < one.height(); ++y)
        for (int x = 0; x < one.width(); ++x) {
            const QRgb a = one.pixel(x, y);
            const QRgb b = other.pixel(x, y);
            count +=
                qAbs(qRed(a) - qRed(b)) + qAbs(qGreen(a) - qGreen(b)) + qAbs(qBlue(a) - qBlue(b)) >
                24;
        }
    return 1.0 * count / (one.width() * one.height());
}

} // namespace

class LandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySceneryCoversItsPictureAndIsUnlikeTheOthers() {
        QList<QImage> seen;
        for (int landscape = 0; landscape < landscapes; ++landscape)
            for (const auto kind : {Theme::Kind::Dark, Theme::Kind::Light}) {
                const Scenery scenery{static_cast<Landscape>(landscape)};
                const QImage picture = pictureOf(scenery, kind);
                QCOMPARE(differenceOf(picture, pictureOf(scenery, kind, Qt::white)), 0);
                for (const QImage& other : std::as_const(seen))
                    QVERIFY(differenceOf(picture, other) > 0.25);
                seen << picture;
            }
    }

    void stopsKeepApartAndTheRoadIsUnbroken() {
        for (int stops = 4; stops <= 9; ++stops) {
            MapLand land;
            for (int region = 0; region < 5; ++region)
                land.add({}, stops, {});
            for (int stop = 0; stop + 1 < 5 * stops; ++stop) {
                QCOMPARE(land.regionAt(land.pointAt(stop).x()), stop / stops);
                QVERIFY(QLineF(land.pointAt(stop), land.pointAt(stop + 1)).length() > 140);
                for (int step = 0; step < 20; ++step)
                    QVERIFY(QLineF(land.pointAt(stop + step / 20.0),
                                   land.pointAt(stop + (step + 1) / 20.0))
                                .length() < 32);
            }
        }
    }

    void stripsOfAMapJoinWithoutASeam() {
        MapLand land;
        for (const Landscape landscape : {Landscape::Cavern, Landscape::Sea})
            land.add({landscape}, 9, [](QPainter&, const QRectF&, const Theme&) {});
        const auto inStripsOf = [&land](int width) {
            QImage image(400, 200, QImage::Format_RGB32);
            QPainter whole(&image);
            for (int left = 0; left < image.width(); left += width)
                whole.drawPixmap(
                    left, 0,
                    rasterised(QSize(width, 200), 1, [&](QPainter& painter, const QRectF& area) {
                        painter.translate(-150 - left, 0);
                        painter.scale(0.25, 0.25);
                        land.paint(painter, painter.transform().inverted().mapRect(area),
                                   Theme::of(Theme::Kind::Dark));
                    }));
            return image;
        };
        const qreal difference = differenceOf(inStripsOf(400), inStripsOf(50));
        QVERIFY2(difference < 0.001, qPrintable(QString::number(difference)));
    }
};

SERPENTINE_TEST(LandTest)
#include "land_test.moc"
