#include "app/screens/calendar/calendar_page.h"

#include "app/data/history/streak.h"
#include "app/data/store_keeper.h"
#include "app/screens/calendar/daily_card.h"
#include "app/ui/button.h"
#include "app/ui/picture_box.h"
#include "resources/art/emblems.h"
#include "resources/files/time_words.h"
#include "resources/files/words/locales.h"
#include "resources/files/words/prose.h"
#include "resources/speech/announce.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QLabel>

namespace serpentine {
namespace {

QLabel* wrappedLabel(const char* role) {
    auto* label = new QLabel;
    label->setProperty("role", role);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLayout* weekdayRow(Qt::DayOfWeek first) {
    constexpr int week = 7;
    auto* row = new QHBoxLayout;
    for (int column = 0; column < week; ++column) {
        auto* name = new QLabel(
            Locales::language().dayName((first - 1 + column) % week + 1, QLocale::ShortFormat));
        name->setProperty("role", "quiet");
        name->setAlignment(Qt::AlignCenter);
        row->addWidget(name, 1);
    }
    return row;
}

} // namespace

CalendarPage::CalendarPage(QList<const GameInfo*> games, StoreKeeper& scores, QString player,
                           QDate today)
    : games_(std::move(games)), scores_(scores), player_(std::move(player)), today_(today),
      month_(new MonthView(today, std::bind_front(&CalendarPage::marksOf, this))),
      streak_(wrappedLabel("heading")), day_(wrappedLabel("heading")),
      note_(wrappedLabel("quiet")) {
    month_->setSelectedDate(today);
    auto* page = new QHBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(16);
    page->addLayout(makeDay(), 6);
    page->addLayout(makeMonth(), 5);
    setFocusProxy(month_);

    connect(month_, &QCalendarWidget::selectionChanged, this, &CalendarPage::showDay);
    connect(month_, &QCalendarWidget::activated, this, &CalendarPage::offerSelected,
            Qt::QueuedConnection);
    showDay();
}

QLayout* CalendarPage::makeDay() {
    auto* cards = new QHBoxLayout;
    cards->setSpacing(10);
    for (const GameInfo* game : std::as_const(games_)) {
        cards->addWidget(cards_.emplace_back(new DailyCard(*game)), 1);
        connect(cards_.last(), &DailyCard::chosen, this,
                [this, game] { Q_EMIT dailyChosen(game->id, month_->selectedDate()); });
    }
    for (QLabel* label : {day_, note_})
        label->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(day_);
    column->addLayout(cards, 1);
    column->addWidget(note_);
    return column;
}

QLayout* CalendarPage::makeMonth() {
    streak_->setObjectName("streak");
    streak_->setWordWrap(false);
    auto* plate = new QFrame;
    plate->setProperty("role", "card");
    auto* streak = new QHBoxLayout(plate);
    streak->setContentsMargins(8, 6, 8, 10);
    streak->addStretch();
    streak->addWidget(new PictureBox(paintFlame, {3.4, 3.4}));
    streak->addWidget(streak_);
    streak->addStretch();

    auto* title = wrappedLabel("heading");
    title->setAlignment(Qt::AlignCenter);
    const auto showMonth = [title](int year, int month) {
        title->setText(TimeWords::month({year, month, 1}));
    };
    showMonth(month_->yearShown(), month_->monthShown());
    connect(month_, &QCalendarWidget::currentPageChanged, this, showMonth);
    const auto turner = [this](const QString& id, const QString& name, Symbol symbol, int months) {
        Button* button = Button::round(id, name, symbol);
        connect(button, &Button::clicked, this, [this, months] {
            month_->setSelectedDate(std::min(month_->selectedDate().addMonths(months), today_));
        });
        return button;
    };
    auto* top = new QHBoxLayout;
    top->addWidget(turner("earlier", tr("Previous month"), Symbol::Back, -1));
    top->addWidget(title, 1);
    top->addWidget(turner("later", tr("Next month"), Symbol::Next, 1));

    month_->setObjectName("month");
    month_->setAccessibleName(tr("Calendar"));
    // It is the view inside that takes the focus.
    month_->findChild<QAbstractItemView*>()->setAccessibleName(month_->accessibleName());
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(plate);
    column->addLayout(top);
    column->addLayout(weekdayRow(month_->firstDayOfWeek()));
    column->addWidget(month_, 1);
    return column;
}

void CalendarPage::showEvent(QShowEvent* /*event*/) {
    if (!scores_.hasStore())
        return;
    scores_.start(
        [player = player_](Store& store) { return store.statistics().dailies({.player = player}); },
        this,
        [this](const StoreResult<QList<DailyResult>>& results) {
            results_ = results ? *results : QList<DailyResult>();
            month_->updateCells();
            showDay();
        });
}

const DailyResult* CalendarPage::resultOf(QDate day, const GameInfo& game) const {
    const DailyResult* found = nullptr;
    for (const DailyResult& result : std::ranges::equal_range(results_, day, {}, &DailyResult::day))
        if (result.table.game == game.id && (!found || !result.assisted))
            found = &result;
    return found;
}

MonthView::Day CalendarPage::marksOf(QDate day) const {
    MonthView::Day marks;
    marks.keptStreak = std::ranges::any_of(
        std::ranges::equal_range(results_, day, {}, &DailyResult::day), &DailyResult::onItsDay);
    for (const GameInfo* game : games_)
        if (resultOf(day, *game))
            marks.played << game->emblem;
    return marks;
}

void CalendarPage::showDay() {
    const QDate day = month_->selectedDate();
    day_->setText(day == today_ ? tr("Today") : TimeWords::longDate(day));
    QStringList spoken{day_->text()};
    for (int place = 0; place < games_.size(); ++place) {
        cards_[place]->showResult(resultOf(day, *games_[place]));
        spoken << cards_[place]->spoken();
    }
    const Streak streak = Streak::of(results_, today_);
    QString invitation = streak.current > 0 ? tr("Finish either game today to keep your streak.")
                                            : tr("Finish either game today to start a streak.");
    if (streak.countsToday)
        invitation = tr("Your streak is safe for today.");
    note_->setText(day == today_ ? invitation
                                 : tr("Another day's Daily does not mend your streak."));
    streak_->setText(tr("Streak: %n day(s)", nullptr, streak.current) + '\n' +
                     tr("Longest: %n day(s)", nullptr, streak.longest));
    announce(*month_, Prose::paragraph(spoken));
}

void CalendarPage::offerSelected() {
    const QDate day = month_->selectedDate();
    const auto open =
        std::ranges::find_if(games_, [&](const GameInfo* game) { return !resultOf(day, *game); });
    cards_[open == games_.end() ? 0 : open - games_.begin()]->setFocus(Qt::TabFocusReason);
}

} // namespace serpentine
