#include "app/game/view/flight_layer.h"

#include "app/game/loop/game_loop.h"
#include "resources/art/shine.h"
#include "resources/theme/lettering.h"
#include "resources/theme/tones.h"
#include "resources/theme/typography.h"

#include <QEasingCurve>
#include <QEvent>

namespace serpentine {

namespace {

// These times are in seconds.
constexpr qreal flightTime = 0.55;
constexpr qreal landingSparkle = 0.16;
constexpr qreal flightsApart = 0.05;
constexpr qreal praisePop = 0.22;
constexpr qreal praiseTime = 1.2;
/// Praise that came quicker than this would flash.
constexpr qreal praisesApart = 0.35;

constexpr std::size_t mostFlights = 12;

} // namespace

QRectF FlightLayer::Flight::area() const {
    const qreal share = QEasingCurve(QEasingCurve::InQuad).valueForProgress(age / flightTime);
    const QPointF way = goal.center() - from.center();
    const qreal arch = 0.9 * share * (1 - share) * qAbs(way.x());
    // It starts no larger than it lay, so as to hide nothing that the player is watching.
    const qreal scale = std::lerp(std::min(from.width() / goal.width(), 1.0), 1.0, share * share);
    return squareIn(goal, scale).translated((share - 1) * way - QPointF(0, arch));
}

FlightLayer::FlightLayer(GameLoop& loop, QWidget* parent) : QWidget(parent), loop_(loop) {
    setObjectName("flights");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&loop, &GameLoop::advanced, this, &FlightLayer::advance);
}

void FlightLayer::send(const QPixmap& picture, const QRectF& from, const QRectF& goal) {
    if (pieces_.size() >= mostFlights)
        return;
    QPixmap fitted = picture.scaled((goal.size() * devicePixelRatio()).toSize(),
                                    Qt::KeepAspectRatio, Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(devicePixelRatio());
    pieces_.push_back({fitted, from, goal,
                       pieces_.empty() ? 0 : std::min(pieces_.back().age - flightsApart, 0.0)});
    loop_.wake();
}

void FlightLayer::praise(const QString& words, int rank, const QRectF& area, bool still) {
    if (praise_ && praise_->age < praisesApart)
        return;
    static constexpr std::array ranks{tones::green, tones::blue, tones::yellow, tones::orange,
                                      tones::purple};
    const Tone& tone = ranks.at(std::clamp<std::size_t>(rank, 0, ranks.size() - 1));
    const Theme theme = Theme::of(palette());
    QPixmap& picture = praises_[words];
    if (picture.isNull())
        picture = rasterised(
            area.size(), devicePixelRatio(), [&](QPainter& painter, const QRectF& whole) {
                const QRectF line(0, 0, 0.9 * whole.width(), 2 * whole.height());
                drawLettering(
                    painter, whole, words,
                    {fittedFont(titleFont((0.5 + 0.03 * rank) * whole.height()), line,
                                Qt::TextSingleLine, words),
                     theme.isHighContrast() ? theme.text : blended(tone.light, tone.body, 0.4),
                     theme.isHighContrast() ? theme.window : blended(tone.shade, ink, 0.5)});
            });
    praise_ = {picture, {}, area, still ? praisePop : 0};
    loop_.wake();
    update(area.toAlignedRect());
}

void FlightLayer::clear() {
    pieces_.clear();
    praise_.reset();
    praises_.clear();
    update();
}

void FlightLayer::advance(Microseconds elapsed) {

    for (Flight& piece : pieces_) {
        update(piece.area().toAlignedRect() + (QMargins() + 1));
        piece.age += inSeconds(elapsed);
        update(piece.area().toAlignedRect() + (QMargins() + 1));
    }
    std::erase_if(pieces_,
                  [](const Flight& piece) { return piece.age > flightTime + landingSparkle; });
    if (praise_) {
        const qreal before = std::exchange(praise_->age, praise_->age + inSeconds(elapsed));
        if (before < praisePop || praise_->age > praiseTime)
            update(praise_->goal.toAlignedRect());
        if (praise_->age > praiseTime)
            praise_.reset();
    }
    if (praise_ || !pieces_.empty())
        loop_.wake();
}

QRectF FlightLayer::praiseArea() const {
    const qreal scale =
        QEasingCurve(QEasingCurve::OutCubic).valueForProgress(praise_->age / praisePop);
    QRectF area({}, praise_->goal.size() * (0.4 + 0.6 * scale));
    area.moveCenter(praise_->goal.center());
    return area;
}

void FlightLayer::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        praises_.clear();
}

void FlightLayer::resizeEvent(QResizeEvent* /*event*/) {
    clear();
}

void FlightLayer::paintEvent(QPaintEvent* /*event*/) {
    if (!praise_ && pieces_.empty())
        return;
    QPainter painter(this);
    if (praise_)
        painter.drawPixmap(praiseArea().toRect(), praise_->picture);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Flight& piece : pieces_)
        if (piece.age > flightTime)
            paintGlint(painter, piece.goal.center(),
                       piece.goal.width() / 2 *
                           qSin(M_PI * (piece.age - flightTime) / landingSparkle));
        else if (piece.age >= 0)
            painter.drawPixmap(
                QRect(piece.area().topLeft().toPoint(), piece.area().size().toSize()),
                piece.picture);
}

} // namespace serpentine
