#pragma once

#include <QImage>
#include <QList>

#include <chrono>
#include <functional>

namespace serpentine {

struct Frame {
    QImage picture;
    std::chrono::milliseconds length{}; ///< A GIF counts in hundredths of a second.
};

/// Is told how much of the work is done, from 0 to 1, and returns false to cancel it.
using GifProgress = std::function<bool(qreal done)>;

/// A GIF that loops for ever, of opaque frames that all have one size. The frames are made smaller
/// until it has at most `mostBytes`. It is empty if that fails, or is cancelled.
QByteArray gifOf(const QList<Frame>& frames, qsizetype mostBytes, const GifProgress& goesOn);

} // namespace serpentine
