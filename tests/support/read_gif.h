#pragma once

#include "resources/clips/gif.h"

#include <QBuffer>

#include <gif_lib.h>

namespace serpentine {

/// The frames of a GIF as a viewer shows them, or none if it is damaged. Not every Qt has a plug-in
/// for GIFs.
inline QList<Frame> framesInGif(QByteArray bytes) {
    QBuffer input(&bytes);
    input.open(QIODevice::ReadOnly);
    const auto read = [](GifFileType* file, GifByteType* to, int count) {
        return static_cast<int>(
            static_cast<QBuffer*>(file->UserData)->read(reinterpret_cast<char*>(to), count));
    };
    const auto close = [](GifFileType* file) { DGifCloseFile(file, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> file(DGifOpen(&input, read, nullptr));
    if (!file || DGifSlurp(file.get()) != GIF_OK)
        return {};
    QList<Frame> frames;
    QImage shown(file->SWidth, file->SHeight, QImage::Format_RGB32);
    shown.fill(Qt::magenta);
    for (int index = 0; index < file->ImageCount; ++index) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(file.get(), index, &control);
        const GifImageDesc& place = file->SavedImages[index].ImageDesc;
        const GifByteType* entry = file->SavedImages[index].RasterBits;
        for (int y = 0; y < place.Height; ++y)
            for (int x = 0; x < place.Width; ++x, ++entry)
                if (const GifColorType colour = file->SColorMap->Colors[*entry];
                    *entry != control.TransparentColor)
                    shown.setPixel(place.Left + x, place.Top + y,
                                   qRgb(colour.Red, colour.Green, colour.Blue));
        frames.append({shown, std::chrono::milliseconds(10 * control.DelayTime)});
    }
    return frames;
}

} // namespace serpentine
