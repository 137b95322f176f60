#include "resources/art/particle_layer.h"

#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"

#include <QGraphicsScene>

namespace serpentine {
namespace {

// These limits keep a blast of the whole board within the time of one frame.
constexpr std::size_t mostSparks = 240;
constexpr qreal mostCoveredShare = 0.3;
constexpr int mostLabels = 6;
constexpr int mostWaves = 3;
constexpr qreal secondsBetweenFlashes = 0.35;

QRectF centredOn(QPointF centre, const QPixmap& picture) {
    QRectF area({}, picture.deviceIndependentSize());
    area.moveCenter(centre);
    return area;
}

/// The outline is made of dark copies of the text, offset in a circle. Stroking the path would take
/// a whole frame.
QPixmap outlinedText(const QPainterPath& text, const QColor& colour, qreal edge, qreal pixelRatio) {
    const QSizeF size = text.boundingRect().size() + QSizeF(3, 3) * edge;
    const QPainterPath centred = text.translated(size.width() / 2, size.height() / 2);
    // Letter by letter, which is several times quicker than one path across the board.
    QPixmap letters = rasterised(size, pixelRatio, [&](QPainter& painter, QRectF) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        for (const QPolygonF& letter : centred.toFillPolygons())
            painter.drawPolygon(letter, centred.fillRule());
    });
    return rasterised(size, pixelRatio, [&](QPainter& painter, QRectF) {
        constexpr int stamps = 10;
        for (int stamp = 0; stamp < stamps; ++stamp)
            painter.drawPixmap(polar(edge, static_cast<qreal>(stamp) / stamps), letters);
        QLinearGradient shine(0, 0, 0, size.height());
        shine.setStops({{0.1, blended(colour, Qt::white, 0.75)}, {0.65, colour}});
        paintOver(letters, shine);
        painter.drawPixmap(0, 0, letters);
    });
}

} // namespace

void ParticleLayer::reset(qreal extent, qreal pixelRatio, const QFont& font, const Theme& theme) {
    theme_ = theme;
    extent_ = extent;
    pixelRatio_ = pixelRatio;
    font_ = font;
    particles_.clear();
    sparkPictures_.clear();
    glowPictures_.clear();
    age(0);
}

void ParticleLayer::sparks(QPointF at, const QColor& colour, int count, qreal force) {
    if (reducedMotion_)
        return;
    QPixmap& picture = sparkPictures_[colour.rgb()];
    if (picture.isNull())
        picture =
            rasterised(QSizeF(1, 1) * extent_ / 45, pixelRatio_, [&](QPainter& to, QRectF area) {
                const UnitSquare square(to, area);
                to.setBrush(colour);
                to.drawPolygon(starPolygon(4, 1, 0.45));
                to.setBrush(withAlpha(Qt::white, 0.8));
                to.drawEllipse(QPointF(), 0.25, 0.25);
            });
    for (int spark = 0; spark < count && particles_.size() < mostSparks; ++spark) {
        const qreal speed = extent_ * force * (0.12 + 0.3 * randomShare(random_));
        add({.picture = picture,
             .area = centredOn(at, picture),
             .velocity = polar(speed, randomShare(random_)) - QPointF(0, extent_ * force * 0.1),
             .gravity = extent_ * force,
             .life = 0.35 + 0.3 * randomShare(random_)});
    }
}

void ParticleLayer::glow(QPointF at, const QColor& colour, qreal radius) {
    if (theme_.isHighContrast())
        return wave(at, Qt::white, radius);
    if (!hasRoomForLarge() || !claimFlash())
        return;
    QPixmap& picture = glowPictures_[{colour.rgb(), qRound(radius)}];
    if (picture.isNull())
        picture = rasterised(QSizeF(2, 2) * radius, pixelRatio_, [&](QPainter& to, QRectF area) {
            QRadialGradient light(area.center(), radius);
            light.setStops({{0, withAlpha(Qt::white, 0.9)},
                            {0.55, withAlpha(colour, 0.55)},
                            {1, withAlpha(colour, 0)}});
            to.fillRect(area, light);
        });
    add({.picture = picture, .area = centredOn(at, picture), .life = 0.32});
}

void ParticleLayer::beam(const QRectF& area, const QColor& colour) {
    if (!hasRoomForLarge() || !claimFlash())
        return;
    // Stretching a cross-section is cheaper than filling with a gradient.
    const QPointF across = area.width() > area.height() ? QPointF(0, 64) : QPointF(64, 0);
    QLinearGradient light({}, across / 2);
    light.setSpread(QGradient::ReflectSpread);
    light.setStops({{0, withAlpha(lit(colour), 0.05)},
                    {0.6, withAlpha(lit(colour), 0.7)},
                    {0.9, withAlpha(Qt::white, 0.95)}});
    const QPixmap section =
        rasterised(QSizeF(across.x(), across.y()), 1,
                   [&light](QPainter& to, const QRectF&) { to.fillRect(to.viewport(), light); });
    add({.shape = Particle::Shape::Beam,
         .picture = section,
         .colour = lit(colour),
         .area = area,
         .life = 0.34});
}

void ParticleLayer::wave(QPointF at, const QColor& colour, qreal radius) {
    if (hasFewer(Particle::Shape::Wave, mostWaves) && claimFlash())
        add({.shape = Particle::Shape::Wave,
             .colour = lit(colour),
             .area = {at - QPointF(radius, radius), QSizeF(2, 2) * radius},
             .thickness = theme_.isHighContrast() ? 3 : std::min(radius / 8, extent_ / 40),
             .life = 0.3 + 0.35 * radius / extent_});
}

void ParticleLayer::arc(QPointF from, QPointF to, const QColor& colour) {
    if (!hasFewer(Particle::Shape::Arc, mostArcs) || !claimFlash())
        return;
    const int kinks = 2 + qFloor(12 * QLineF(from, to).length() / extent_);
    QPolygonF path({from});
    for (int kink = 1; kink < kinks; ++kink)
        path << from + (to - from) * kink / kinks + polar(extent_ / 50, randomShare(random_));
    path << to;
    const qreal thickness = std::min(extent_ / 180, 4.0);
    add({.shape = Particle::Shape::Arc,
         .colour = lit(colour),
         .area = path.boundingRect() + (QMarginsF() + thickness),
         .path = path,
         .thickness = thickness,
         .life = 0.34});
}

Particle ParticleLayer::words(QPointF at, const QString& text, const QColor& colour,
                              qreal scale) const {
    const qreal height = std::max(extent_ / 28, 11.0) * scale;
    QPainterPath letters = centredText(text, font_, height);
    if (const qreal fit = 0.9 * scene()->width() / letters.boundingRect().width(); fit < 1)
        letters = QTransform::fromScale(fit, fit).map(letters);
    const QPixmap picture = outlinedText(letters, theme_.isHighContrast() ? Qt::white : colour,
                                         height / 9, pixelRatio_);
    QRectF area = centredOn(at, picture);
    area.moveLeft(qMax(0.0, qMin(area.left(), scene()->width() - area.width())));
    area.moveTop(qMax(extent_ / 30, area.top()));
    return {.shape = Particle::Shape::Label,
            .picture = picture,
            .area = area,
            .velocity = {0, reducedMotion_ ? 0 : -extent_ / 24}};
}

void ParticleLayer::floatText(QPointF at, const QString& text, const QColor& colour, qreal scale) {
    // The top is kept for headlines.
    if (hasFewer(Particle::Shape::Label, mostLabels))
        add(words({at.x(), std::max(at.y(), extent_ / 5)}, text, colour, scale));
}

void ParticleLayer::headline(QPointF at, const QString& text, const QColor& colour, qreal scale) {
    const auto last = std::ranges::find(particles_, Particle::Shape::Headline, &Particle::shape);
    if (last != particles_.end() && last->age < secondsBetweenFlashes)
        return;
    if (last != particles_.end())
        particles_.erase(last);
    Particle headline = words(at, text, colour, scale);
    headline.shape = Particle::Shape::Headline;
    add(std::move(headline));
}

void ParticleLayer::confetti(const QRectF& area) {
    for (int piece = 0; piece < 160 && !reducedMotion_; ++piece) {
        const qreal side = piece % 2 == 0 ? 1 : -1;
        const QPointF corner(area.center().x() - side * area.width() / 2, area.bottom());
        const qreal speed = extent_ * (0.6 + 0.8 * randomShare(random_));
        add({.shape = Particle::Shape::Scrap,
             .colour = QColor::fromHsv(random_.below(360), 190, 250),
             .area = {corner,
                      QSizeF(1 + randomShare(random_), 1 + randomShare(random_)) * extent_ / 110},
             .velocity = polar(speed, side * (0.005 + 0.09 * randomShare(random_))),
             .gravity = extent_ * 0.9,
             .life = 1.8 + randomShare(random_)});
    }
}

void ParticleLayer::age(qreal seconds) {
    untilNextFlash_ -= seconds;
    flashesNow_ = false;
    if (particles_.empty() && bounds_.isEmpty())
        return;
    prepareGeometryChange();
    std::erase_if(particles_, [seconds](const Particle& particle) {
        return particle.age + seconds >= particle.life;
    });
    bounds_ = {};
    for (Particle& particle : particles_) {
        particle.age += seconds;
        particle.velocity.ry() += particle.gravity * seconds;
        particle.area.translate(particle.velocity * seconds);
        bounds_ |= particle.area;
    }
}

void ParticleLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                          QWidget* /*widget*/) {
    // Headlines are painted last, so that no flash hides them.
    for (const bool headlines : {false, true})
        for (const Particle& particle : particles_)
            if ((particle.shape == Particle::Shape::Headline) == headlines)
                particle.paint(*painter, theme_.isHighContrast());
}

void ParticleLayer::add(Particle particle) {
    prepareGeometryChange();
    bounds_ |= particle.area;
    particles_.push_back(std::move(particle));
}

QColor ParticleLayer::lit(const QColor& colour) const {
    if (theme_.isLight())
        return withLuminance(colour, 0.25);
    return blended(colour, Qt::white, theme_.isHighContrast() ? 1 : 0.4);
}

bool ParticleLayer::claimFlash() {
    if (reducedMotion_ || (untilNextFlash_ > 0 && !flashesNow_))
        return false;
    untilNextFlash_ = secondsBetweenFlashes;
    flashesNow_ = true;
    return true;
}

bool ParticleLayer::hasFewer(Particle::Shape shape, int most) const {
    return std::ranges::count(particles_, shape, &Particle::shape) < most;
}

bool ParticleLayer::hasRoomForLarge() const {
    qreal covered = 0;
    for (const Particle& particle : particles_)
        if (particle.shape == Particle::Shape::Sprite || particle.shape == Particle::Shape::Beam)
            covered += particle.area.width() * particle.area.height();
    return covered < mostCoveredShare * extent_ * extent_;
}

} // namespace serpentine
