#include "app/screens/calendar/daily_card.h"

#include "app/game/stage/medals.h"
#include "app/ui/button.h"
#include "app/ui/ribbon.h"
#include "app/ui/showcase.h"
#include "resources/art/emblems.h"
#include "resources/art/shine.h"
#include "resources/files/words/prose.h"

#include <QBoxLayout>

namespace serpentine {

namespace {

/// The emblem in rays of light, with a tick or a medal once the Daily is done.
Picture inTheLimelight(const Picture& emblem, const Picture& prize) {
    return [emblem, prize](QPainter& painter, const QRectF& area, const Theme& theme) {
        const QRectF middle = squareIn(area, 0.78);
        const qreal side = middle.width();
        if (!theme.isHighContrast()) {
            constexpr int rays = 12;
            const UnitSquare square(painter, area);
            QRadialGradient light({}, 1);
            light.setStops(
                {{0, withAlpha(tones::gold.light, 0.6)}, {1, withAlpha(tones::gold.light, 0)}});
            painter.setBrush(light);
            for (int ray = 0; ray < rays; ++ray)
                painter.drawPolygon(
                    QPolygonF{{}, polar(1, (ray - 0.25) / rays), polar(1, (ray + 0.25) / rays)});
        }
        paintGlow(painter, middle.center(), 0.64 * side, tones::purple.body, theme);
        emblem(painter, middle, theme);
        paintGlint(painter, middle.topRight(), side / 10);
        paintGlint(painter, middle.bottomLeft(), side / 16);
        if (prize)
            prize(painter, {area.bottomRight() - QPointF(0.4, 0.4) * side, area.bottomRight()},
                  theme);
    };
}

} // namespace

DailyCard::DailyCard(const GameInfo& game)
    : title_(game.title), emblem_(game.emblem), targetsOn_(game.targetsOn),
      picture_(new Showcase({})), outcome_(new QLabel),
      play_(new Button(game.id + "/play", {}, tones::green, Symbol::Play)) {
    setProperty("role", "card");
    setFocusProxy(play_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    outcome_->setTextFormat(Qt::PlainText);
    outcome_->setAlignment(Qt::AlignCenter);
    outcome_->setWordWrap(true);
    //: %1 is Gems or Snake.
    play_->setAccessibleName(tr("Play %1").arg(game.title));
    connect(play_, &Button::clicked, this, &DailyCard::chosen);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 12);
    column->setSpacing(2);
    column->addWidget(new Ribbon(game.title, game.tone));
    column->addWidget(picture_, 7);
    column->addWidget(outcome_, 2);
    column->addWidget(play_);
    showResult(nullptr);
}

void DailyCard::showResult(const DailyResult* result) {
    QStringList lines{result ? tr("Your score: %1").arg(localNumber(result->score))
                             : tr("Not played yet")};
    //: %1 is a score.
    if (result && result->assisted)
        lines.first() = tr("With help: %1").arg(localNumber(result->score));
    Picture prize = result ? paintTick : Picture();
    if (result && result->par) {
        const auto targets = targetsOn_ ? targetsOn_(result->day, *result->par) : QList<qint64>();
        const Medals medals(targets);
        if (targets.isEmpty())
            lines << tr("Score to beat: %1").arg(localNumber(*result->par));
        else
            lines << Prose::paragraph(
                {medals.praiseFor(result->score), medals.nextAfter(result->score)});
        if (const int rank = medals.rankOf(result->score); rank > 0)
            prize = medalPicture(rank);
    }
    outcome_->setText(lines.join(u'\n'));
    picture_->setPicture(inTheLimelight(emblem_, prize));
    //: A button: play again.
    play_->setText(result ? tr("Again") : tr("Play"));
    play_->setTone(result ? tones::blue : tones::green);
    play_->setSymbol(result ? Symbol::Again : Symbol::Play);
    play_->setAccessibleDescription(spoken());
}

QString DailyCard::spoken() const {
    return Prose::labelled(title_, Prose::paragraph(outcome_->text().split(u'\n')));
}

} // namespace serpentine
