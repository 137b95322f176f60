#include "app/screens/replay/seek_bar.h"

#include "app/screens/replay/replay_player.h"
#include "core/session/playback.h"
#include "resources/art/shine.h"
#include "resources/theme/surfaces.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace serpentine {

SeekBar::SeekBar(ReplayPlayer& player) : QSlider(Qt::Horizontal), player_(player) {
    setRange(0, static_cast<int>(player.playback().length()));
    setSingleStep(std::max(1, maximum() / 100));
    setPageStep(std::max(1, maximum() / 10));
    setAccessibleName(tr("Position"));
    connect(this, &QSlider::valueChanged, &player, [&player](int value) { player.seek(value); });
    connect(&player, &ReplayPlayer::marksChanged, this, qOverload<>(&QWidget::update));
}

int SeekBar::knobWidth() const {
    return style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
}

int SeekBar::placeOf(std::int64_t position) const {
    return knobWidth() / 2 + QStyle::sliderPositionFromValue(
                                 0, maximum(), static_cast<int>(position), width() - knobWidth());
}

const Moment* SeekBar::momentNear(int x) const {
    const auto distanceOf = [&](const Moment& moment) { return std::abs(placeOf(moment.at) - x); };
    const QList<Moment>& moments = player_.moments();
    const auto nearest = std::ranges::min_element(moments, {}, distanceOf);
    return nearest != moments.end() && distanceOf(*nearest) <= touchTarget / 2 ? &*nearest
                                                                               : nullptr;
}

bool SeekBar::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QSlider::event(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const Moment* moment = momentNear(help.x());
    // The words may hold a name, which must not be taken for markup.
    QToolTip::showText(help.globalPos(),
                       moment ? "<nobr>" + moment->text.toHtmlEscaped() + "</nobr>" : QString(),
                       this);
    return true;
}

void SeekBar::mousePressEvent(QMouseEvent* event) {
    const int x = event->position().toPoint().x();
    const bool isOnTheKnob = std::abs(placeOf(value()) - x) <= knobWidth() / 2;
    if (const Moment* moment = momentNear(x); moment && !isOnTheKnob)
        player_.show(*moment);
    else
        QSlider::mousePressEvent(event);
}

void SeekBar::paintEvent(QPaintEvent* event) {
    constexpr qreal star = 26;
    QSlider::paintEvent(event);
    const Theme theme = Theme::of(palette()).onDark();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tones::blue.light);
    if (player_.isReviewing())
        for (const Remark& remark : player_.remarks()) {
            const qreal x = placeOf(remark.position);
            painter.drawPolygon(QPolygonF({{x - 5, 1}, {x + 5, 1}, {x, 10}}));
        }
    // The stars lie in the groove, under the knob.
    QPainterPath around;
    around.addRect(rect());
    around.addEllipse(QPointF(placeOf(sliderPosition()), height() / 2.0), knobWidth() / 2.0,
                      knobWidth() / 2.0);
    painter.setClipPath(around);
    for (const Moment& moment : player_.moments())
        paintCutStar(painter,
                     {placeOf(moment.at) - star / 2, (height() - star) / 2 - 1, star, star}, true,
                     theme);
}

} // namespace serpentine
