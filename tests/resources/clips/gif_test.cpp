#include "core/base/random.h"
#include "tests/support/read_gif.h"
#include "tests/support/suite.h"

#include <QPainter>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

constexpr qsizetype anySize = 1'000'000;

bool goesOnAlways(qreal /*done*/) {
    return true;
}

/// A white square on a gradient.
Frame squareAt(int x) {
    QImage picture(120, 60, QImage::Format_RGB888);
    QLinearGradient sky(0, 0, 120, 60);
    sky.setStops({{0, Qt::darkBlue}, {1, Qt::red}});
    QPainter painter(&picture);
    painter.fillRect(picture.rect(), sky);
    painter.fillRect(x, 10, 20, 20, Qt::white);
    return {picture, 50ms};
}

QList<Frame> noiseFrames() {
    Random random(1);
    QList<Frame> frames;
    while (frames.size() < 4) {
        QImage picture(100, 80, QImage::Format_RGB32);
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                picture.setPixel(x, y, static_cast<QRgb>(random.next()) | 0xff000000);
        frames.append({picture, 50ms});
    }
    return frames;
}

int worstErrorBetween(const QImage& a, const QImage& b) {
    int worst = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue})
                worst = std::max(worst, std::abs(channel(a.pixel(x, y)) - channel(b.pixel(x, y))));
    return worst;
}

} // namespace

class GifTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFramesComeBackAndWhatStandsStillDoesNotFlicker() {
        const QList<Frame> frames{squareAt(0), squareAt(40), squareAt(100)};
        const QByteArray gif = gifOf(frames, anySize, goesOnAlways);
        QVERIFY(gif.startsWith("GIF89a"));
        QVERIFY(gif.contains(QByteArrayView("NETSCAPE2.0\3\1\0\0", 15)));
        const QList<Frame> read = framesInGif(gif);
        QCOMPARE(read.size(), 3);
        const QRect still(0, 30, 120, 30);
        for (int index = 0; index < 3; ++index) {
            QVERIFY(worstErrorBetween(read[index].picture, frames[index].picture) < 8);
            QCOMPARE(read[index].picture.copy(still), read[0].picture.copy(still));
            QVERIFY(read[index].length == 50ms);
        }
        QCOMPARE(read[1].picture.pixelColor(50, 20), QColor(Qt::white));
    }

    void equalFramesBecomeOneLongOne() {
        const QList<Frame> read = framesInGif(
            gifOf({squareAt(0), squareAt(0), squareAt(0), squareAt(9)}, anySize, goesOnAlways));
        QCOMPARE(read.size(), 2);
        QVERIFY(read[0].length == 150ms && read[1].length == 50ms);
    }

    void theFramesShrinkUntilTheFileFits() {
        QList<qreal> progress;
        const QByteArray gif = gifOf(noiseFrames(), 12'000, [&progress](qreal done) {
            progress << done;
            return true;
        });
        QVERIFY(gif.size() <= 12'000);
        const QList<Frame> read = framesInGif(gif);
        QCOMPARE(read.size(), 4);
        QVERIFY(read[0].picture.width() > 30 && read[0].picture.width() < 100);
        QVERIFY(std::ranges::is_sorted(progress) && progress.last() <= 1);
    }

    void thereIsNoGifOfNothingOrAfterACancel() {
        QVERIFY(gifOf({}, anySize, goesOnAlways).isEmpty());
        QVERIFY(gifOf(noiseFrames(), 100, goesOnAlways).isEmpty());
        QVERIFY(gifOf(noiseFrames(), anySize, [](qreal done) { return done < 0.3; }).isEmpty());
    }
};

SERPENTINE_TEST(GifTest)
#include "gif_test.moc"
