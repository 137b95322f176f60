#include "app/screens/home/game_card.h"

#include "app/ui/button.h"
#include "resources/art/shine.h"
#include "resources/theme/lettering.h"

#include <QPaintEvent>

namespace serpentine {

GameCard::GameCard(const GameInfo& game, QWidget* parent)
    : QWidget(parent), game_(game),
      play_(new Button(game.id + "/play", tr("Play"), tones::green, Symbol::Play, this)),
      more_(new Button(game.id + "/more", tr("More"), tones::slate, {}, this)) {
    setAccessibleName(game.title);
    //: %1 is Gems or Snake.
    play_->setAccessibleName(tr("Play %1").arg(game.title));
    more_->setAccessibleName(tr("More ways to play %1").arg(game.title));
    connect(play_, &Button::clicked, this, &GameCard::playChosen);
    connect(more_, &Button::clicked, this, &GameCard::moreChosen);
    setFocusProxy(play_);
}

void GameCard::setNext(const QString& name) {
    if (std::exchange(next_, name) == name)
        return;
    play_->setAccessibleDescription(name);
    update();
}

QRectF GameCard::at(qreal x, qreal y, qreal width, qreal height) const {
    const qreal unit = this->width() / designSize.width();
    return {QPointF(x, y) * unit, QSizeF(width, height) * unit};
}

Picture GameCard::picture() const {
    return [banner = game_.banner, glow = game_.backing.glow](QPainter& painter, const QRectF& area,
                                                              const Theme& theme) {
        painter.setRenderHint(QPainter::Antialiasing);
        paintGlow(painter, area.center(), area.height() / 2, glow, theme);
        banner(painter, area.adjusted(0, 0.12 * area.height(), 0, -0.12 * area.height()),
               theme.onDark());
    };
}

void GameCard::resizeEvent(QResizeEvent* /*event*/) {
    if (!isPainted_)
        firstPicture_.prepare(picture(), pictureArea().size(), *this);
    play_->setGeometry(at(26, 296, 244, 88).toRect());
    more_->setGeometry(at(272, 306, 124, 70).toRect());
}

void GameCard::paintEvent(QPaintEvent* event) {
    const Theme theme = Theme::of(palette()).onDark();
    const qreal unit = width() / designSize.width();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPanel(painter, at(0, 26, 420, 384), 9 * unit, game_.backing, theme);
    // Most paints are for a button under the mouse.
    if (event->rect().top() >= play_->y())
        return;
    isPainted_ = true;
    if (!firstPicture_.drawOnce(painter, pictureArea(), *this))
        picture()(painter, pictureArea(), theme);
    paintRibbon(painter, at(66, 0, 288, 70), game_.title, game_.tone, theme);
    drawLettering(painter, at(24, 262, 372, 32), next_,
                  {heavyFont(20 * unit), theme.text, Qt::transparent});
}

} // namespace serpentine
