#pragma once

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
        Glow,  ///< Light with a white core.
        Flare, ///< A glow with a star of rays.
        Ring,  ///< In several strengths, the faintest last.
        LevelBeam,
        UprightBeam,
    };

    explicit ParticlePictures(qreal pixelRatio = 1) : pixelRatio_(pixelRatio) {}

    /// Rings and beams are stretched as they are painted, so they take no `radius`.
    QList<QPixmap> of(Look look, const QColor& colour, qreal radius = 0);

private:
    qreal pixelRatio_;
    std::map<std::tuple<Look, QRgb, int>, QList<QPixmap>> drawn_;
};

} // namespace serpentine
