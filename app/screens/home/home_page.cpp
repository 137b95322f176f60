#include "app/screens/home/home_page.h"

#include "app/game/progress/looks.h"
#include "app/screens/home/game_card.h"
#include "app/ui/plate.h"
#include "app/ui/sound_controls.h"
#include "resources/art/emblems.h"
#include "resources/art/logo.h"
#include "resources/theme/lettering.h"

#include <QKeyEvent>
#include <QPaintEvent>

namespace serpentine {

/// The streak, on the corner of the Daily's button.
class HomePage::Flame : public QWidget {
public:
    explicit Flame(QWidget* parent) : QWidget(parent) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

    void setDays(int days) {
        setVisible(days > 0);
        if (std::exchange(days_, days) != days)
            update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintFlame(painter, rect(), Theme::of(palette()));
        drawLettering(painter, QRectF(rect()).adjusted(0, 0.34 * height(), 0, 0),
                      localNumber(days_), {heavyFont(0.36 * height())});
    }

private:
    int days_ = 0;
};

HomePage::HomePage(const SummaryReader::Sources& sources, const UnfinishedGames& unfinished,
                   QWidget* player)
    : sources_(sources), unfinished_(unfinished), reader_(new SummaryReader(sources, *this)),
      player_(player) {
    // The order in which the widgets are made is the order of Tab.
    for (const GameInfo* game : sources_.catalogue.games()) {
        auto* card = cards_.emplace_back(new GameCard(*game, this));
        connect(card, &GameCard::playChosen, this, [this, game] { play(*game); });
        connect(card, &GameCard::moreChosen, this,
                [this, game] { Q_EMIT routeChosen(route::Modes{game->id}); });
    }
    row_ = {link(new Button("calendar", tr("Daily"), tones::orange, Symbol::Star, this),
                 route::Calendar()),
            link(new Button("together", tr("Play Together"), tones::purple, Symbol::People, this),
                 route::Together()),
            link(new Button("editor", tr("Editor"), tones::blue, Symbol::Pencil, this),
                 route::Editor()),
            link(new Button("scores", tr("Scores"), tones::blue, Symbol::Trophy, this),
                 route::Scores())};
    flame_ = new Flame(this);
    stars_ = new Plate("stars", this);
    player_->setParent(this);

    speaker_ = Button::round("speaker", tr("Music and Sound"), Symbol::Sound, this);
    speaker_->setCheckable(true);
    connect(speaker_, &Button::toggled, this, &HomePage::showSwitches);
    switches_ = {SoundSwitches::effects(sources_.settings, this),
                 SoundSwitches::music(sources_.settings, false, this)};
    const auto showSpeaker = [this] {
        speaker_->setSymbol(std::ranges::any_of(switches_, &Button::isChecked) ? Symbol::Sound
                                                                               : Symbol::SoundOff);
    };
    for (const Button* button : std::as_const(switches_))
        connect(button, &Button::toggled, this, showSpeaker);
    showSpeaker();
    showSwitches(false);
    menu_ = link(Button::round("menu", tr("Menu"), Symbol::Menu, this), route::Menu());

    setFocusProxy(cards_.first());
    connect(reader_, &SummaryReader::changed, this, &HomePage::showProgress);
}

Button* HomePage::link(Button* button, const Route& route) {
    connect(button, &Button::clicked, this, [this, route] { Q_EMIT routeChosen(route); });
    return button;
}

NextGame HomePage::nextOf(const GameInfo& game) const {
    return NextGame::of(game, sources_.settings.roster().current(), unfinished_);
}

void HomePage::play(const GameInfo& game) {
    if (const NextGame next = nextOf(game); next.unfinished)
        Q_EMIT continueChosen(*next.unfinished);
    else if (next.boardPath.isEmpty())
        Q_EMIT modeChosen(game.id, next.mode);
    else
        Q_EMIT setupChosen(*game.plugin->setupFor(next.mode, openBoard(next.boardPath)->board,
                                                  sources_.seeds.next()));
}

void HomePage::showProgress() {
    for (qsizetype index = 0; const GameInfo* game : sources_.catalogue.games())
        cards_[index++]->setNext(nextOf(*game).name);
    const int streak = reader_->summary().streak.current;
    flame_->setDays(streak);
    row_.first()->setAccessibleDescription(
        streak > 0 ? tr("Your streak is %n day(s)", nullptr, streak) : QString());

    const int stars = sources_.settings.roster().current().totalStars();
    player_->setAccessibleDescription(tr("%n star(s)", nullptr, stars));
    menu_->setHasNews(hasUnseenLooks(sources_.settings.roster().current()));
    stars_->setStars(stars);
    stars_->setVisible(stars > 0);
}

void HomePage::showSwitches(bool shown) {
    for (Button* button : std::as_const(switches_))
        button->setVisible(shown);
}

bool HomePage::event(QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isEscape =
        type == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (type == QEvent::Hide || type == QEvent::MouseButtonPress || isEscape)
        speaker_->setChecked(false);
    return QWidget::event(event);
}

void HomePage::resizeEvent(QResizeEvent* /*event*/) {
    const qreal unit = std::min(width() / 1080.0, height() / 800.0);
    const QPointF origin(width() / 2.0, (height() - 800 * unit) / 2);
    const auto at = [&](qreal x, qreal y, QSizeF size) {
        return QRectF(origin + QPointF(x, y) * unit, size * unit);
    };
    logo_ = at(-325, 48, {650, 166});

    constexpr qreal gap = 36;
    const auto leftOf = [](qsizetype index, qsizetype count, qreal pitch) {
        return pitch * (static_cast<qreal>(index) - static_cast<qreal>(count) / 2);
    };
    for (qsizetype index = 0; index < cards_.size(); ++index)
        cards_[index]->setGeometry(
            at(leftOf(index, cards_.size(), GameCard::designSize.width() + gap) + gap / 2, 222,
               GameCard::designSize)
                .toRect());
    constexpr std::array<qreal, 4> widths{216, 344, 216, 216};
    qreal left = -514;
    for (std::size_t index = 0; Button* button : std::as_const(row_)) {
        button->setGeometry(at(left, 664, {widths.at(index), 80}).toRect());
        left += widths.at(index++) + 12;
    }
    flame_->setGeometry(at(-346, 620, {62, 62}).toRect());

    const qreal edge = 16 * unit;
    const QSize round = (QSizeF(66, 70) * unit).toSize();
    player_->setGeometry(QRectF(QPointF(edge, edge), QSizeF(230, 66) * unit).toRect());
    menu_->setGeometry({QPointF(width() - edge - round.width(), edge).toPoint(), round});
    speaker_->setGeometry(menu_->geometry().translated(-round.width() - qRound(4 * unit), 0));
    for (int below = 0; Button* button : std::as_const(switches_))
        button->setGeometry(menu_->geometry()
                                .translated(0, ++below * round.height())
                                .adjusted(qRound(-110 * unit), 0, 0, 0));
    stars_->setGeometry(
        QRectF(QPointF(speaker_->x() - 146 * unit, edge + 4 * unit), QSizeF(136, 58) * unit)
            .toRect());
}

void HomePage::paintEvent(QPaintEvent* event) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    if (event->region().intersects(logo_.toAlignedRect()))
        paintLogo(painter, logo_, theme);
}

} // namespace serpentine
