#include "resources/clips/gif.h"

#include <gif_lib.h>

#include <array>
#include <cmath>
#include <memory>
#include <mutex>
#include <vector>

namespace serpentine {
namespace {

constexpr int paletteSize = 256;
/// The last entry lets the frame before show through.
constexpr int seeThrough = paletteSize - 1;

/// One palette serves all frames, so that what stands still cannot flicker.
QList<QRgb> paletteFor(const QList<Frame>& frames) {
    // A prime, so that the samples do not line up with the cells of a board.
    constexpr int pixelsApart = 13;
    std::array<std::vector<GifByteType>, 3> channels;
    auto& [red, green, blue] = channels;
    int x = 0;
    for (const auto& [picture, length] : frames)
        for (int y = 0; y < picture.height(); ++y, x -= picture.width())
            for (; x < picture.width(); x += pixelsApart) {
                const QRgb pixel = picture.pixel(x, y);
                red.push_back(qRed(pixel));
                green.push_back(qGreen(pixel));
                blue.push_back(qBlue(pixel));
            }

    int count = seeThrough;
    std::vector<GifByteType> groups(red.size());
    std::array<GifColorType, paletteSize> rough{};
    {
        // giflib sorts the colours through a global variable.
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);
        if (GifQuantizeBuffer(red.size(), 1, &count, red.data(), green.data(), blue.data(),
                              groups.data(), rough.data()) != GIF_OK)
            return {};
    }

    // giflib's own entries keep five bits of each channel, which would turn white into grey.
    std::array<std::array<qint64, 4>, paletteSize> sums{};
    for (std::size_t sample = 0; sample < groups.size(); ++sample) {
        auto& [r, g, b, samples] = sums.at(groups[sample]);
        r += red[sample];
        g += green[sample];
        b += blue[sample];
        ++samples;
    }
    QList<QRgb> palette;
    for (const auto& [r, g, b, samples] : sums)
        if (samples > 0)
            palette << qRgb(r / samples, g / samples, b / samples);
    return palette;
}

/// The part of a frame that differs from the frame before.
struct Patch {
    QImage entries;
    QRect place;
    std::chrono::milliseconds length{};
};

/// The place is empty if nothing differs.
Patch patchBetween(const QImage& before, const QImage& now) {
    if (before.isNull())
        return {now, now.rect()};
    Patch patch{now};
    for (int y = 0; y < now.height(); ++y) {
        const uchar* old = before.constScanLine(y);
        uchar* line = patch.entries.scanLine(y);
        int first = now.width();
        int last = -1;
        for (int x = 0; x < now.width(); ++x)
            if (line[x] == old[x]) {
                line[x] = seeThrough;
            } else {
                first = std::min(first, x);
                last = x;
            }
        if (last >= 0)
            patch.place |= QRect(QPoint(first, y), QPoint(last, y));
    }
    return patch;
}

int appendTo(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

bool putHeader(GifFileType* file, QSize size, const QList<QRgb>& palette) {
    std::array<GifColorType, paletteSize> colours{};
    std::ranges::transform(palette, colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)),
                            static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{paletteSize, 8, false, colours.data()};
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    EGifSetGifVersion(file, true);
    return EGifPutScreenDesc(file, size.width(), size.height(), 8, 0, &map) &&
           EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(file, looping.size(), looping.data()) &&
           EGifPutExtensionBlock(file, forEver.size(), forEver.data()) &&
           EGifPutExtensionTrailer(file);
}

bool putPatch(GifFileType* file, Patch& patch) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false,
                                       static_cast<int>(patch.length.count() / 10), seeThrough};
    std::array<GifByteType, 4> packed{};
    EGifGCBToExtension(&control, packed.data());
    const QRect place = patch.place;
    bool ok =
        EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()) &&
        EGifPutImageDesc(file, place.x(), place.y(), place.width(), place.height(), false, nullptr);
    for (int y = place.top(); ok && y <= place.bottom(); ++y)
        ok = EGifPutLine(file, patch.entries.scanLine(y) + place.x(), place.width());
    return ok;
}

QByteArray gifAt(QSize size, const QList<Frame>& frames, const QList<QRgb>& palette,
                 const GifProgress& goesOn) {
    QByteArray bytes;
    const auto close = [](GifFileType* file) { EGifCloseFile(file, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> file(EGifOpen(&bytes, appendTo, nullptr));
    if (!file || !putHeader(file.get(), size, palette))
        return {};
    QImage shown;
    Patch pending;
    for (qreal done = 0; const auto& [picture, length] : frames) {
        // Dithering would crawl from frame to frame, and more than double the size.
        const QImage now = picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                               .convertToFormat(QImage::Format_Indexed8, palette);
        if (Patch patch = patchBetween(std::exchange(shown, now), now); !patch.place.isEmpty()) {
            if (!pending.place.isEmpty() && !putPatch(file.get(), pending))
                return {};
            pending = std::move(patch);
        }
        pending.length += length;
        if (!goesOn(++done / frames.size()))
            return {};
    }
    if (!putPatch(file.get(), pending))
        return {};
    file.reset();
    return bytes;
}

} // namespace

QByteArray gifOf(const QList<Frame>& frames, qsizetype mostBytes, const GifProgress& goesOn) {
    constexpr int smallestSide = 16;
    const QList<QRgb> palette = frames.isEmpty() ? QList<QRgb>() : paletteFor(frames);
    if (palette.isEmpty())
        return {};
    // Each try takes up most of the progress that is left.
    constexpr qreal shareOfATry = 0.75;
    qreal left = 1;
    for (QSize size = frames.first().picture.size();
         std::min(size.width(), size.height()) >= smallestSide; left *= 1 - shareOfATry) {
        QByteArray gif = gifAt(size, frames, palette, [&](qreal done) {
            return goesOn(1 - left + left * shareOfATry * done);
        });
        if (gif.size() <= mostBytes)
            return gif;
        // A smaller picture has more detail in each pixel, so the bytes fall less than the area.
        size *= 0.97 * std::pow(1.0 * mostBytes / gif.size(), 0.6);
    }
    return {};
}

} // namespace serpentine
