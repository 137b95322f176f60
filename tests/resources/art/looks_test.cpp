#include "resources/art/faces/faces.h"
#include "resources/art/gems/booster_art.h"
#include "resources/art/gems/gem_floor.h"
#include "resources/art/gems/gems_pictures.h"
#include "resources/art/gems/look_pictures.h"
#include "resources/art/gems/piece_sprites.h"
#include "tests/resources/art/image_measures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace serpentine;

namespace {

constexpr std::array moods{FaceMood::Calm, FaceMood::Thinking, FaceMood::Glad, FaceMood::Sad};
constexpr std::array newSets{GemSet::Sweets, GemSet::Fruit, GemSet::Sea};
static_assert(newSets.size() == gemSetCount - 1);

QColor meanColourOf(const QImage& image) {
    return image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
}

QList<QImage> gemsOf(GemSet set, gems::Piece piece = {gems::Kind::Gem}) {
    PieceSprites sprites({.cellSize = smallSide}, Theme::of(Theme::Kind::Dark), set);
    QList<QImage> images;
    for (int colour = 0; colour < gems::colourCount; ++colour) {
        piece.colour = static_cast<gems::Colour>(colour);
        images << sprites.of(piece).toImage();
    }
    return images;
}

QList<Picture> facesIn(FaceMood mood) {
    QList<Picture> faces;
    for (int rung = 0; rung < rivalFaceCount; ++rung)
        faces << rivalFace(rung, mood);
    for (int avatar = 0; avatar < avatarCount; ++avatar)
        faces << avatarPicture(static_cast<Avatar>(avatar), mood);
    return faces;
}

/// Everything that stands for a player, a booster or a look.
QList<Picture> emblems() {
    QList<Picture> pictures = facesIn(FaceMood::Calm);
    for (const gems::BoosterTraits& traits : gems::boosterTable)
        pictures << boosterPicture(traits.booster);
    for (int set = 0; set < gemSetCount; ++set)
        pictures << gemSetPicture(static_cast<GemSet>(set));
    for (int frame = 0; frame < boardFrameCount; ++frame)
        pictures << boardFramePicture(static_cast<BoardFrame>(frame));
    return pictures;
}

} // namespace

class LooksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void smallPicturesAreAllUnlike() {
        QList<QImage> images;
        for (const Picture& picture : emblems())
            images << imageOf(picture);
        QCOMPARE_GT(leastAmong(images, changeBetween), 0.15);
    }

    void everyFaceShowsEveryMood() {
        for (int face = 0; face < rivalFaceCount + avatarCount; ++face) {
            QList<QImage> images;
            for (const FaceMood mood : moods)
                images << imageOf(facesIn(mood)[face]);
            QCOMPARE_GT(leastAmong(images, changeBetween), 0.02);
        }
    }

    void picturesStayInTheirAreas() {
        QList<Picture> pictures = emblems() + facesIn(FaceMood::Sad);
        for (const GemSet set : newSets)
            for (int colour = 0; colour < gems::colourCount; ++colour)
                pictures << gemPicture(static_cast<gems::Colour>(colour), set);
        for (qsizetype index = 0; index < pictures.size(); ++index)
            QVERIFY2(pixelsOutside(imageOf(pictures[index], 4, 100), 4) == 0,
                     qPrintable(QString::number(index)));
    }

    void theGemsOfASetDifferInShape() {
        for (const GemSet set : newSets)
            QCOMPARE_GT(leastAmong(gemsOf(set), shapeChangeBetween), 0.25);
    }

    void everySetKeepsTheColours() {
        for (const GemSet set : newSets) {
            const QList<QImage> images = gemsOf(set);
            for (int index = 0; index < gems::colourCount; ++index) {
                const auto colour = static_cast<gems::Colour>(index);
                const QColor seen = meanColourOf(images[index]);
                if (colour == gems::Colour::White) {
                    QCOMPARE_LT(seen.hsvSaturationF(), 0.2F);
                    continue;
                }
                QCOMPARE_GT(seen.hsvSaturationF(), 0.5F);
                QCOMPARE_LT(qAbs(std::remainder(seen.hue() - gemColour(colour).hue(), 360)), 12);
            }
        }
    }

    void specialGemsShowTheirKindAndTheirSet() {
        using enum gems::Kind;
        QList<QList<QImage>> byColour(gems::colourCount);
        for (int set = 0; set < gemSetCount; ++set)
            for (const gems::Piece piece :
                 {gems::Piece{Gem}, {Bomb}, {Cross}, {TimeGem}, {.kind = Gem, .chained = true}}) {
                const QList<QImage> images = gemsOf(static_cast<GemSet>(set), piece);
                for (int colour = 0; colour < gems::colourCount; ++colour)
                    byColour[colour] << images[colour];
            }
        for (const QList<QImage>& images : std::as_const(byColour))
            QCOMPARE_GT(leastAmong(images, changeBetween), 0.08);
    }

    void framesFollowTheOutline_data() {
        QTest::addColumn<int>("frame");
        QTest::addColumn<int>("theme");
        for (int frame = 0; frame < boardFrameCount; ++frame)
            for (const auto kind : {Theme::Kind::Dark, Theme::Kind::HighContrast})
                QTest::addRow("frame %d, theme %d", frame, static_cast<int>(kind))
                    << frame << static_cast<int>(kind);
    }

    void framesFollowTheOutline() {
        QFETCH(int, frame);
        QFETCH(int, theme);
        const Grid<gems::Piece> cells = piecesIn({"# ? ? ? # ?", "? ? # ? # #", "? ? ? ? ? ?",
                                                  "? # # ? # ?", "? # # ? ? #", "? ? ? ? # ?"});
        constexpr int margin = 8;
        BoardGeometry geometry;
        const QImage image = imageOf(
            [&](QPainter& painter, const QRectF& area, const Theme& colours) {
                geometry = fittedInFrame(cells.size(), area, 1, static_cast<BoardFrame>(frame));
                paintGemsFloor(painter, cells, geometry, colours, static_cast<BoardFrame>(frame));
            },
            margin, 400, static_cast<Theme::Kind>(theme));

        QCOMPARE(pixelsOutside(image, margin), 0);
        for (const Cell cell : cells.cells()) {
            const QPointF centre = geometry.centreOf(cell);
            const bool hole = cells[cell].kind == gems::Kind::Hole;
            QCOMPARE(isCovered(image, centre.toPoint()), !hole);
            if (hole)
                continue;
            for (const Direction way : allDirections) {
                const auto lightAt = [&](qreal distance) {
                    return luminanceOf(image.pixelColor(
                        (centre + distance * geometry.cellSize * unitVector(way)).toPoint()));
                };
                QCOMPARE_LT(lightAt(0.45), 0.05);
                qreal brightest = 0;
                for (int step = 0; step < 12; ++step)
                    brightest = std::max(brightest, lightAt(0.55 + step / 80.0));
                const Cell next = neighbour(cell, way);
                QCOMPARE(brightest > 0.1,
                         !cells.contains(next) || cells[next].kind == gems::Kind::Hole);
            }
        }
    }
};

SERPENTINE_TEST(LooksTest)
#include "looks_test.moc"
