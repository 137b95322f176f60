#include "app/game/view/side_panel.h"

#include "app/game/view/contender_art.h"
#include "app/game/view/readout_art.h"
#include "resources/files/words/prose.h"
#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"
#include "resources/theme/typography.h"

#include <QPaintEvent>

namespace serpentine {

namespace {

/// The panel is designed at this width, and its other sizes are in pixels of that design.
constexpr qreal panelWidth = 270;
constexpr qreal panelRibbon = 62;
constexpr qreal panelFrame = 8;

} // namespace

void SidePanel::setHeading(const QString& title, const QString& subtitle) {
    title_ = title;
    subtitle_ = subtitle;
    setAccessibleName(Prose::list({title, subtitle}));
    background_ = {};
    layOut();
    update();
}

void SidePanel::setStatus(const Status& status) {
    if (status == status_)
        return;
    const Status old = std::exchange(status_, status);
    layOut();
    for (qsizetype index = 0; index < status.readouts.size(); ++index)
        if (status.readouts[index] != old.readouts.value(index))
            update(places_.readouts[index].toAlignedRect());
    for (qsizetype index = 0; index < status.contenders.size(); ++index)
        if (status.contenders[index] != old.contenders.value(index))
            update(places_.contenders[index].toAlignedRect());
    if (status.stars != old.stars)
        update(places_.stars.toAlignedRect());
    describe();
}

std::optional<std::pair<QRectF, QPixmap>> SidePanel::goalIcon(const QString& id) const {
    for (qsizetype index = 0; index < status_.contenders.size(); ++index)
        if (const Contender& side = status_.contenders[index]; side.id == id)
            return std::pair(chargePlaceOn(places_.contenders[index], side).translated(pos()),
                             side.chargeIcon);
    const auto goal = std::ranges::find(status_.readouts, id, &Readout::id);
    if (goal == status_.readouts.end())
        return std::nullopt;
    return std::pair(
        iconOfGoal(places_.readouts[goal - status_.readouts.begin()]).translated(pos()),
        goal->icon);
}

void SidePanel::describe() {
    QStringList spoken;
    for (const Contender& side : std::as_const(status_.contenders))
        spoken << side.spoken;
    for (const Readout& readout : std::as_const(status_.readouts))
        spoken << ((readout.spoken.isEmpty() ? readout.label + ' ' + readout.value
                                             : readout.spoken) +
                   ' ' + readout.struck)
                      .trimmed();
    if (status_.stars)
        spoken << tr("%n star(s) within reach", nullptr, status_.stars->stars)
               << status_.stars->terms;
    setAccessibleDescription(Prose::list(spoken << status_.note));
}

SidePanel::Places SidePanel::placesAt(qreal unit) const {
    using enum Readout::Look;
    const qreal margin = 34 * width() / panelWidth;
    qreal top = panelRibbon * width() / panelWidth - 4 * unit;
    const auto take = [&](qreal height, qreal gap = 0) {
        const QRectF area(margin, qRound(top), width() - 2 * margin, qRound(height * unit));
        top += (height + gap) * unit;
        return area;
    };
    Places places{.readouts = QList<QRectF>(status_.readouts.size())};
    const auto placeAll = [&](Readout::Look look, const std::function<QRectF()>& next) {
        for (qsizetype index = 0; index < status_.readouts.size(); ++index)
            if (status_.readouts[index].look == look)
                places.readouts[index] = next();
    };

    const QFontMetricsF smallest(textFont(smallestLetters));
    const bool wraps = smallest.horizontalAdvance(subtitle_) > width() - 2 * margin;
    // Two lines of the smallest letters keep their room, however crowded the panel is.
    places.subtitle = take(wraps ? 0 : (subtitle_.isEmpty() ? 6 : 32), 4);
    if (wraps) {
        places.subtitle.setHeight(2 * smallest.lineSpacing() + 5);
        top += places.subtitle.height();
    }
    while (places.contenders.size() < status_.contenders.size())
        places.contenders << take(132, 8).adjusted(-margin / 4, 0, margin / 4, 0);
    placeAll(Medal, [&] { return take(146, 8); });
    if (const qsizetype goals = status_.shownAs(Goal).size(); goals > 0) {
        const qsizetype columns = goals == 4 ? 2 : (goals > 6 ? 4 : 3);
        places.well = take(goals > columns ? 176 : 122, 10);
        placeAll(Goal, [all = placesOfGoals(
                            places.well.adjusted(4 * unit, 4 * unit, -4 * unit, -4 * unit), goals,
                            columns)]() mutable { return all.takeFirst(); });
    }
    placeAll(Bar, [&] { return take(56, 4); });
    if (status_.stars)
        places.stars = take(68, 0);
    placeAll(Score, [&] { return take(status_.stars ? 36 : 52, 2); });
    placeAll(Row, [&] { return take(32, 1); });
    placeAll(Standing, [&] { return take(54, 3).adjusted(-margin / 5, 0, margin / 5, 0); });
    places.bottom = top + 12 * unit + 2 * panelFrame * width() / panelWidth;
    return places;
}

void SidePanel::layOut() {
    const qreal unit = width() / panelWidth;
    Places places = placesAt(unit);
    if (const qreal fixed = placesAt(0).bottom; places.bottom > height())
        places = placesAt(unit * std::max((height() - fixed) / (places.bottom - fixed), 0.1));
    if (places == places_)
        return;
    places_ = places;
    background_ = {};
    update();
}

void SidePanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        background_ = {};
}

void SidePanel::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void SidePanel::paintBackground(QPainter& painter) const {
    const Theme theme = Theme::of(palette()).onDark();
    const qreal unit = width() / panelWidth;
    paintPanel(painter,
               QRectF(QPointF(13 * unit, 28 * unit), QPointF(width() - 13 * unit, places_.bottom)),
               panelFrame * unit, backings::night, theme);
    paintRibbon(painter, {0, 0, 1.0 * width(), panelRibbon * unit}, title_, tones::purple, theme);
    // If it needs two lines, it breaks between its parts.
    const QString parts = QString(subtitle_).replace(" · ", "\n");
    const QFontMetricsF smallest(textFont(smallestLetters));
    const bool breaks = smallest.horizontalAdvance(subtitle_) > places_.subtitle.width() &&
                        parts.count(u'\n') == 1 &&
                        smallest.size(0, parts).width() <= places_.subtitle.width();
    drawFitted(painter, places_.subtitle, Qt::AlignCenter | Qt::TextWordWrap,
               breaks ? parts : subtitle_, textFont(std::max<qreal>(18 * unit, smallestLetters)),
               theme.quiet);
    if (!places_.well.isEmpty())
        paintWell(painter, places_.well, 18 * unit, theme);
}

void SidePanel::paintEvent(QPaintEvent* event) {
    if (background_.isNull() || background_.devicePixelRatio() != devicePixelRatio())
        background_ = rasterised(QSizeF(width(), places_.bottom + 1), devicePixelRatio(),
                                 [this](QPainter& to, const QRectF&) { paintBackground(to); });
    const Theme theme = Theme::of(palette()).onDark();
    QPainter painter(this);
    painter.drawPixmap(0, 0, background_);
    const auto isExposed = [event](const QRectF& area) {
        return event->region().intersects(area.toAlignedRect());
    };
    for (qsizetype index = 0; index < status_.readouts.size(); ++index)
        if (isExposed(places_.readouts[index]))
            paintReadout(painter, places_.readouts[index], status_.readouts[index], theme);
    for (qsizetype index = 0; index < status_.contenders.size(); ++index)
        if (isExposed(places_.contenders[index]))
            paintContender(painter, places_.contenders[index], status_.contenders[index], theme);
    if (status_.stars && isExposed(places_.stars))
        paintStarMeter(painter, places_.stars, *status_.stars, theme);
}

} // namespace serpentine
