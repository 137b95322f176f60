#include "app/game/stage/stage.h"

#include "core/session/driver.h"
#include "core/session/session.h"
#include "resources/art/particle_layer.h"
#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"
#include "resources/theme/typography.h"

#include <QGraphicsPixmapItem>
#include <QLocale>
#include <QStyleOptionGraphicsItem>

#include <numeric>

namespace serpentine {
namespace {

constexpr int wrappedAndCentred = Qt::AlignCenter | Qt::TextWordWrap;

/// The first line is a headline.
QPixmap bannerPicture(const QString& text, const Surroundings& surroundings) {
    const QString headline = text.section(u'\n', 0, 0);
    const QString rest = text.section(u'\n', 1);
    const qreal padding = std::max(surroundings.size.height() / 28, 16.0);
    const QFont large = heavyFont(rest.isEmpty() ? padding : 1.25 * padding);
    const QFont small = textFont(0.9 * padding);
    const qreal frame = 0.7 * surroundings.frameWidth();
    const auto sizeOf = [&](const QString& words, const QFont& font) {
        const QRectF column(0, 0, 0.8 * surroundings.size.width(), 0);
        return words.isEmpty()
                   ? QSizeF(0, 0)
                   : QFontMetricsF(font).boundingRect(column, wrappedAndCentred, words).size();
    };
    const QSizeF top = sizeOf(headline, large);
    const QSizeF bottom = sizeOf(rest, small);
    const QSizeF size(std::max(top.width(), bottom.width()) + 2 * padding + 2 * frame,
                      top.height() + bottom.height() + padding + 3 * frame);
    return rasterised(size, surroundings.pixelRatio, [&](QPainter& painter, const QRectF& area) {
        const Theme& theme = surroundings.theme;
        paintPanel(painter, area, frame, backings::night, theme);
        const QRectF inside = insideOfPanel(area, frame).adjusted(padding - 1, 0, 1 - padding, 0);
        painter.setFont(large);
        painter.setPen(rest.isEmpty() ? theme.text : theme.gold);
        painter.drawText(inside.adjusted(0, 0, 0, -bottom.height()), wrappedAndCentred, headline);
        painter.setFont(small);
        painter.setPen(theme.text);
        painter.drawText(inside.adjusted(0, top.height(), 0, 0), wrappedAndCentred, rest);
    });
}

QPixmap countdownPicture(int count, const Surroundings& surroundings) {
    const qreal side = surroundings.size.height() / 5;
    return rasterised({side, side}, surroundings.pixelRatio,
                      [&](QPainter& painter, const QRectF& area) {
                          drawLettering(painter, area, QLocale().toString(count),
                                        {heavyFont(0.9 * side), surroundings.theme.gold});
                      });
}

QPixmap captionPicture(const QString& text, QSizeF size, const Surroundings& surroundings) {
    const QFont font = textFont(std::max(size.height() / (text.contains(u'\n') ? 3.3 : 2.6), 13.0));
    const qreal padding = size.height() / 2;
    size.setWidth(
        std::min(QFontMetricsF(font).size(0, text).width() + 2 * padding + 2, size.width()));
    return rasterised(size, surroundings.pixelRatio, [&](QPainter& painter, const QRectF& area) {
        paintWell(painter, area, padding, surroundings.theme);
        drawFitted(painter, area.adjusted(padding, 0, -padding, 0), wrappedAndCentred, text, font,
                   surroundings.theme.text);
    });
}

/// Hides the stage by painting the backdrop over it.
class Curtain : public QGraphicsRectItem {
public:
    explicit Curtain(const Surroundings& surroundings) : surroundings_(surroundings) {
        setFlag(ItemUsesExtendedStyleOption);
        setPen(Qt::NoPen);
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option,
               QWidget* /*widget*/) override {
        surroundings_.paintBehind(*painter, option->exposedRect.toAlignedRect());
    }

private:
    const Surroundings& surroundings_;
};

} // namespace

QList<int> StageContext::ownSeatsIn(const Session& session) const {
    if (remote)
        return remote->ownSeats;
    QList<int> seats(session.traits().people);
    std::iota(seats.begin(), seats.end(), 0);
    return seats;
}

Stage::Stage(const Session& session, const StageContext& context)
    : session_(session), context_(context), ownSeats_(context.ownSeatsIn(session)),
      banner_(addPixmap({})), caption_(addPixmap({})), cover_(new Curtain(surroundings_)),
      effects_(new ParticleLayer) {
    // Nearly every item moves in nearly every frame, so an index would only be rebuilt.
    setItemIndexMethod(NoIndex);
    setSceneRect(0, 0, 1, 1);
    addItem(cover_);
    addItem(effects_);
    effects_->setZValue(10);
    banner_->setZValue(11);
    caption_->setZValue(8);
    cover_->setZValue(12);
    cover_->hide();
}

void Stage::arrange(const Surroundings& surroundings) {
    surroundings_ = surroundings;
    surroundings_.theme = surroundings.theme.onDark();
    setSceneRect({{}, surroundings.size});
    cover_->setRect(sceneRect());
    effects_->reset(std::min(width(), height()), pixelRatio(), theme());
    effects_->setReducedMotion(isReducedMotion());
    layOut();
    if (ambience_) {
        ambience_->layOut(surroundings);
        Q_EMIT ambienceChanged(surroundings.page.toRect());
    }
    drawBanner();
    drawCaption();
}

void Stage::animate(qreal seconds, qreal tickShare, qreal speed) {
    effects_->setReducedMotion(isReducedMotion());
    step(seconds * speed, tickShare);
    effects_->age(seconds);
    if (!ambience_)
        return;
    const QRegion changed = ambience_->advance(seconds, isReducedMotion());
    if (const QRegion within = changed & sceneRect().toRect(); !within.isEmpty())
        update(within.boundingRect());
    Q_EMIT ambienceChanged(changed - sceneRect().toRect());
}

bool Stage::needsFrames() const {
    return isMoving() || isBusy() || effects_->isAlive() || (ambience_ && ambience_->needsFrames());
}

void Stage::followBackdrop(bool isFading) {
    if (std::exchange(surroundings_.isFading, isFading) != isFading)
        bakeFloor();
    update();
}

void Stage::paintAmbience(QPainter& painter, const QRectF& exposed) {
    if (ambience_ && !isHidden())
        ambience_->paint(painter, exposed);
}

void Stage::setHidden(bool hidden) {
    cover_->setVisible(hidden);
}

bool Stage::isHidden() const {
    return cover_->isVisible();
}

void Stage::showOnly(const QString& text) {
    setHidden(true);
    banner_->setZValue(cover_->zValue() + 1);
    if (std::exchange(coverText_, text) != text)
        drawBanner();
}

void Stage::setCountdown(int count) {
    if (std::exchange(countdown_, count) == count)
        return;
    if (count > 0)
        play(SoundEffect::Tick);
    drawBanner();
}

bool Stage::skipFinale() {
    if (!hasFinaleToSkip())
        return false;
    endFinale();
    Q_EMIT woken();
    return true;
}

void Stage::handle(const Intent& intent) {
    Q_EMIT touched();
    if (isInteractive() && (intent.repeated || !skipFinale()))
        controls().handleIntent(intent);
}

bool Stage::act(std::string_view action, int seat) {
    if (!isInteractive())
        return false;
    Q_EMIT woken();
    return context_.remote ? context_.remote->submit(seat, action)
                           : context_.driver->submit({seat, action});
}

void Stage::finish(const Intent& intent) {
    if (intent.confirmed || session_.inputs().size() < inputsOfALongGame)
        act(endAction);
    else
        Q_EMIT confirmationNeeded(tr("Finish this game? It cannot be continued afterwards."),
                                  //: A button that ends the game now.
                                  tr("Finish"), intent);
}

void Stage::play(SoundEffect effect, int step) {
    context_.sound.play(effect, step);
}

void Stage::setBanner(const QString& text) {
    if (std::exchange(bannerText_, text) == text)
        return;
    drawBanner();
    if (!text.isEmpty())
        Q_EMIT announced(text);
}

void Stage::setCaption(const QString& text, const QRectF& place) {
    const bool isNew = std::exchange(captionText_, text) != text;
    if (std::exchange(captionPlace_, place) != place || isNew)
        drawCaption();
    if (isNew && !text.isEmpty())
        Q_EMIT announced(text);
}

void Stage::drawCaption() {
    caption_->setVisible(!captionText_.isEmpty());
    if (captionText_.isEmpty())
        return;
    caption_->setPixmap(captionPicture(captionText_, captionPlace_.size(), surroundings_));
    caption_->setPos((captionPlace_.center() - caption_->boundingRect().center()).toPoint());
}

void Stage::drawBanner() {
    const QString& words = coverText_.isEmpty() ? bannerText_ : coverText_;
    banner_->setVisible(countdown_ > 0 || !words.isEmpty());
    if (!banner_->isVisible())
        return;
    banner_->setPixmap(countdown_ > 0 ? countdownPicture(countdown_, surroundings_)
                                      : bannerPicture(words, surroundings_));
    // A player who is about to move must see what lies under the count.
    banner_->setOpacity(countdown_ > 0 ? 0.75 : 1);
    banner_->setPos(QPointF(width() / 2, height() * 0.3) - banner_->boundingRect().center());
}

} // namespace serpentine
