#include "app/game/stage/stage.h"

#include "core/session/driver.h"
#include "core/session/session.h"
#include "resources/art/particle_layer.h"
#include "resources/theme/drawing.h"
#include "resources/theme/typography.h"

#include <QGraphicsPixmapItem>
#include <QLocale>
#include <QStyleOptionGraphicsItem>

namespace serpentine {
namespace {

QPixmap bannerPicture(const QString& text, const QFont& font, qreal widest, qreal pixelRatio,
                      const Theme& theme) {
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const qreal padding = std::min(font.pixelSize() * 0.8, 24.0);
    QSizeF size = QFontMetricsF(font).boundingRect(QRectF(0, 0, widest, 0), flags, text).size();
    size =
        size.expandedTo({size.height(), 0}).grownBy({padding, padding / 2, padding, padding / 2});
    return rasterised(size, pixelRatio, [&](QPainter& painter, const QRectF& area) {
        painter.setPen(theme.line);
        painter.setBrush(withAlpha(theme.surface, 0.92));
        painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), padding * 0.7, padding * 0.7);
        painter.setFont(font);
        painter.setPen(theme.text);
        painter.drawText(area.adjusted(padding - 1, 0, 1 - padding, 0), flags, text);
    });
}

/// Hides or dims the stage by painting the backdrop over it.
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

Stage::Stage(const Session& session, const StageContext& context)
    : session_(session), context_(context), banner_(addPixmap({})), caption_(addPixmap({})),
      cover_(new Curtain(surroundings_)), effects_(new ParticleLayer) {
    // Nearly every item moves in nearly every frame, so an index would only be rebuilt.
    setItemIndexMethod(NoIndex);
    setSceneRect(0, 0, 1, 1);
    addItem(cover_);
    addItem(effects_);
    effects_->setZValue(10);
    banner_->setZValue(11);
    caption_->setZValue(8);
    cover_->hide();
}

void Stage::arrange(const Surroundings& surroundings) {
    surroundings_ = surroundings;
    setSceneRect({{}, surroundings.size});
    cover_->setRect(sceneRect());
    effects_->reset(std::min(width(), height()), pixelRatio(), font(), theme());
    effects_->setReducedMotion(isReducedMotion());
    layOut();
    drawBanner();
    drawCaption();
}

void Stage::animate(qreal seconds, qreal tickShare, qreal speed) {
    effects_->setReducedMotion(isReducedMotion());
    step(seconds * speed, tickShare);
    effects_->age(seconds);
}

bool Stage::needsFrames() const {
    return isMoving() || isBusy() || effects_->isAlive();
}

void Stage::setCover(Cover cover) {
    covered_ = cover;
    cover_->setVisible(cover != Cover::None);
    cover_->setOpacity(cover == Cover::Dimmed ? 0.55 : 1);
    // Confetti flies above a dimmed board.
    cover_->setZValue(cover == Cover::Dimmed ? 9 : 12);
}

void Stage::showOnly(const QString& text) {
    setCover(Cover::Hidden);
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

void Stage::celebrate() {
    Q_EMIT woken();
    effects_->confetti(sceneRect());
}

void Stage::handle(const Intent& intent) {
    if (isInteractive())
        controls().handleIntent(intent);
}

bool Stage::act(std::string_view action, int seat) {
    if (!isInteractive())
        return false;
    Q_EMIT woken();
    return context_.driver->submit({seat, action});
}

void Stage::finish(const Intent& intent) {
    if (intent.confirmed || session_.inputs().size() < inputsOfALongGame)
        act(endAction);
    else
        Q_EMIT confirmationNeeded(tr("Finish this game? It cannot be continued afterwards."),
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
    QFont bold = font();
    bold.setBold(true);
    bold.setPointSizeF(std::max(captionPlace_.height() / 3.4, 1.0));
    caption_->setPixmap(
        rasterised(captionPlace_.size(), pixelRatio(), [&](QPainter& painter, const QRectF& area) {
            drawFitted(painter, area, Qt::AlignCenter | Qt::TextWordWrap, captionText_, bold,
                       theme().text);
        }));
    caption_->setPos(captionPlace_.topLeft().toPoint());
}

void Stage::drawBanner() {
    const QString& words = coverText_.isEmpty() ? bannerText_ : coverText_;
    const QString text = countdown_ > 0 ? QLocale().toString(countdown_) : words;
    banner_->setVisible(!text.isEmpty());
    if (text.isEmpty())
        return;
    QFont bold = font();
    bold.setBold(true);
    bold.setPixelSize(qMax(13, qRound(height() / (countdown_ > 0 ? 9 : 36))));
    banner_->setPixmap(bannerPicture(text, bold, width() * 0.8, pixelRatio(), theme()));
    // A player who is about to move must see what lies under the count.
    banner_->setOpacity(countdown_ > 0 ? 0.6 : 1);
    banner_->setPos(QPointF(width() / 2, height() * 0.3) - banner_->boundingRect().center());
}

} // namespace serpentine
