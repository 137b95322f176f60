#include "app/screens/map/map_page.h"

#include "app/game/loop/tween.h"
#include "app/game/view/celebration.h"
#include "app/screens/map/map_view.h"
#include "app/sound/sound_player.h"
#include "app/ui/button.h"
#include "app/ui/plate.h"
#include "app/ui/retire.h"
#include "app/ui/ribbon.h"
#include "resources/speech/announce.h"

#include <QApplication>
#include <QEasingCurve>
#include <QKeyEvent>

namespace serpentine {

MapPage::MapPage(const Context& context, const QList<Chapter>& chapters,
                 const QList<BoardEntry>& entries, int next)
    : context_(context), chapters_(chapters),
      view_(new MapView(chapters, entries, context.loop, context.reducedMotion, this)),
      back_(Button::round("back", tr("Back"), Symbol::Back, this)),
      ribbon_(new Ribbon({}, tones::purple, this)), stars_(new Plate("stars", this)),
      title_(new Plate("title", this)),
      play_(new Button("play", {}, tones::green, Symbol::Play, this)),
      rewards_(new Button("rewards", tr("Rewards"), tones::orange, Symbol::Star, this)) {
    ribbon_->setObjectName("chapter");
    ribbon_->setAttribute(Qt::WA_TransparentForMouseEvents);
    rewards_->setHasNews(context.hasNewRewards);
    connect(back_, &Button::clicked, this, &MapPage::backRequested);
    connect(rewards_, &Button::clicked, this, &MapPage::rewardsRequested);
    connect(play_, &Button::clicked, this, [this] { pick(offered_); });
    connect(view_, &MapView::chapterChanged, this, &MapPage::showChapter);
    for (int index = 0; MapStop* stop : view_->map().stops()) {
        connect(stop, &MapStop::clicked, this, [this, index] { pick(index); });
        connect(stop, &MapStop::focused, this, [this, index](Qt::FocusReason reason) {
            playsOn_ = playsOn_ && index == selected_;
            select(index);
            // Do not scroll under the mouse, or the click would miss its stop.
            if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
                view_->glideTo(index);
        });
        ++index;
    }
    view_->map().placeMascot(next);
    view_->jumpTo(next);
    select(next);
    showChapter();
}

void MapPage::arriveFrom(int won, bool playsOn, bool isFirstWin) {
    ChapterMap& map = view_->map();
    if (won < 0 || won >= map.stops().size())
        return;
    playsOn_ = playsOn;
    map.placeMascot(won);
    view_->jumpTo(won);
    select(won);
    for (int chapter = 0; isFirstWin && chapter < chapters_.size(); ++chapter)
        if (won + 1 == firstStopOf(chapter + 1))
            return celebrate(chapter);
    if (won + 1 < map.stops().size())
        hopOn(won);
}

int MapPage::firstStopOf(int chapter) const {
    int stop = 0;
    for (const Chapter& earlier : chapters_.first(chapter))
        stop += earlier.boards;
    return stop;
}

int MapPage::starsIn(int chapter) const {
    int stars = 0;
    for (const MapStop* stop :
         view_->map().stops().mid(firstStopOf(chapter), chapters_[chapter].boards))
        stars += stop->entry().stars.value_or(0);
    return stars;
}

void MapPage::select(int stop) {
    const QList<MapStop*>& stops = view_->map().stops();
    const BoardEntry& entry = stops[stop]->entry();
    stops[std::exchange(selected_, stop)]->setFocusPolicy(Qt::ClickFocus);
    stops[stop]->setFocusPolicy(Qt::StrongFocus);
    stops[stop]->describe(context_.game.briefOf(entry.board, Theme::of(palette())));
    setFocusProxy(stops[stop]);
    title_->setText(entry.locked ? tr("Win the board before this one to open it.") : entry.title);
    if (!entry.locked) {
        offered_ = stop;
        //: %L1 is the number of a board.
        play_->setText((stop == context_.unfinished ? tr("Continue %L1")
                                                    //: %L1 is the number of a board.
                                                    : tr("Play %L1"))
                           .arg(stop + 1));
        play_->setAccessibleDescription(entry.title);
    }
    arrange();
}

void MapPage::showChapter() {
    const int chapter = view_->chapterInView();
    ribbon_->setText(chapters_[chapter].title);
    stars_->setStars(starsIn(chapter), Player::mostStars * chapters_[chapter].boards);
    arrange();
}

void MapPage::arrange() {
    const qreal scale = std::min(width() / 1060.0, height() / 800.0);
    const auto pixels = [scale](int length) { return qRound(length * scale); };
    const int edge = pixels(18);
    const int side = std::max(pixels(72), touchTarget + 4);
    view_->setGeometry(rect());
    back_->setGeometry(edge, edge, qRound(0.94 * side), side);
    ribbon_->setGeometry(pixels(230), pixels(14), width() - pixels(460), pixels(84));
    const int starsWidth = stars_->widthAt(pixels(60));
    stars_->setGeometry(width() - edge - starsWidth, pixels(22), starsWidth, pixels(60));
    // Right under Back, where an arrow key or a pad finds it before any stop.
    rewards_->setGeometry(edge, edge + side + pixels(8), 3 * side, side);
    play_->setGeometry(width() - edge - pixels(330), height() - pixels(108), pixels(330),
                       pixels(96));
    const int titleWidth = std::min(title_->widthAt(pixels(58)), play_->x() - 2 * edge);
    title_->setGeometry(play_->x() - pixels(8) - titleWidth, height() - pixels(93), titleWidth,
                        pixels(58));
    if (celebration_)
        celebration_->setGeometry(rect());
}

void MapPage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void MapPage::hideEvent(QHideEvent* /*event*/) {
    playsOn_ = false;
}

void MapPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return QWidget::keyPressEvent(event);
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    (event->key() == Qt::Key_Up ? back_ : play_)->setFocus(Qt::TabFocusReason);
}

void MapPage::pick(int stop) {
    playsOn_ = false;
    if (view_->map().stops()[stop]->entry().locked)
        context_.sound.play(SoundEffect::Refuse);
    else
        Q_EMIT picked(stop);
}

void MapPage::celebrate(int chapter) {
    const bool isLast = chapter + 1 == chapters_.size();
    //: %1 is a chapter, such as "The Meadow".
    celebration_ = new Celebration(
        {.title = tr("You finished %1!").arg(chapters_[chapter].title),
         .sentence = isLast ? tr("You have come to the end of the road. Well done!")
                            //: %1 is a chapter, such as "The Glacier".
                            : tr("The road goes on to %1.").arg(chapters_[chapter + 1].title),
         .stars = starsIn(chapter),
         .mostStars = Player::mostStars * chapters_[chapter].boards,
         .onward = isLast ? tr("Hooray!") : tr("Let's Go")},
        this);
    const auto showMap = [this](bool shows) {
        view_->setEnabled(shows);
        for (QWidget* widget :
             std::initializer_list<QWidget*>{ribbon_, stars_, title_, play_, rewards_})
            widget->setVisible(shows);
    };
    showMap(false);
    back_->raise();
    setFocusProxy(celebration_);
    celebration_->begin(context_.sound, context_.reducedMotion ? nullptr : &context_.loop);
    connect(celebration_, &Celebration::dismissed, this, [this, isLast, showMap] {
        showMap(true);
        isLast ? select(selected_) : hopOn(selected_);
        setFocus();
        retire(std::exchange(celebration_, nullptr));
    });
}

void MapPage::hopOn(int from) {
    // In seconds. It waits for the page to fade in, and rests before the board starts.
    constexpr qreal wait = 0.2;
    constexpr qreal hopping = 0.9;
    constexpr qreal length = wait + hopping + 0.3;
    if (view_->map().stops()[from + 1]->entry().locked)
        return select(from);
    select(from + 1);
    new Tween(context_.loop, *this, length, [this, from](qreal time) {
        const qreal share =
            context_.reducedMotion ? 1 : std::clamp((time - wait) / hopping, 0.0, 1.0);
        view_->map().placeMascot(from + share);
        if (selected_ == from + 1)
            view_->jumpTo(from + QEasingCurve(QEasingCurve::InOutSine).valueForProgress(share));
        if (const int landed = qFloor(share * ChapterMap::hopsToAStop);
            std::exchange(hops_, landed) < landed)
            context_.sound.play(share < 1 ? SoundEffect::Eat : SoundEffect::Star, landed);
        if (time == length && playsOn_ && !QApplication::activeModalWidget() &&
            !QApplication::activePopupWidget())
            pick(from + 1);
    });
}

} // namespace serpentine
