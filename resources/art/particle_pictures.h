#pragma once

#include "resources/theme/lettering.h"

#include <QColor>
#include <QPixmap>

#include <map>

namespace serpentine {

/// The pictures that particles are made of. Each is drawn on first use.
class ParticlePictures {
public:
    enum class Look : std::uint8_t {
        Spark,
        Shard, ///< A splinter of a gem, in several turns.
        Haze,  ///< Light without a core.
        Glow,  ///< Light that cools from white to its colour, in several steps.
        Star,  ///< The rays at the heart of a blast.
        Bolt,  ///< A piece of lightning's core, in `boltTurns` even steps of half a turn.
        Ring,  ///< In several strengths, the faintest last.
        LevelBeam,
        UprightBeam,
    };

    static constexpr int boltTurns = 12;
    /// The length of a bolt, as a share of its radius.
    static constexpr qreal boltLength = 1.5;

    explicit ParticlePictures(qreal pixelRatio = 1) : pixelRatio_(pixelRatio) {}

    /// Glows, rings and beams are stretched as they are painted, so they take no `radius`.
    QList<QPixmap> of(Look look, const QColor& colour, qreal radius = 0);

    /// One line of outlined text, which shrinks to fit `widest`.
    QPixmap label(const QString& text, const Lettering& lettering, qreal widest);

private:
    QPixmap edgeOf(QChar figure, const Lettering& lettering);

    qreal pixelRatio_;
    std::map<std::tuple<Look, QRgb, int>, QList<QPixmap>> drawn_;
    std::map<std::tuple<QChar, QRgb, int>, QPixmap> edges_;
};

} // namespace serpentine
