#include "app/screens/calendar/calendar_page.h"

#include "app/data/history/streak.h"
#include "app/data/store_keeper.h"
#include "resources/speech/announce.h"
#include "resources/theme/drawing.h"
#include "resources/theme/typography.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCalendarWidget>
#include <QLabel>
#include <QPushButton>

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
        auto* name =
            new QLabel(QLocale().dayName((first - 1 + column) % week + 1, QLocale::ShortFormat));
        name->setProperty("role", "quiet");
        name->setAlignment(Qt::AlignCenter);
        row->addWidget(name, 1);
    }
    return row;
}

} // namespace

class CalendarPage::Month : public QCalendarWidget {
public:
    explicit Month(const CalendarPage& page) : page_(page) {
        setObjectName("month");
        setAccessibleName(CalendarPage::tr("Calendar"));
        // It is the view inside that takes the focus.
        findChild<QAbstractItemView*>()->setAccessibleName(accessibleName());
        setNavigationBarVisible(false);
        setVerticalHeaderFormat(NoVerticalHeader);
        // Qt's row of weekday names would be as tall as a week's row, so the page has its own.
        setHorizontalHeaderFormat(NoHorizontalHeader);
        setMaximumDate(page.today_);
        // Qt's popup for typing a date leaks if the page closes while the popup is open.
        setDateEditEnabled(false);
        for (const GameInfo* game : page.games_)
            emblems_ << game->emblem;
    }

    using QCalendarWidget::updateCells;

protected:
    void paintCell(QPainter* painter, const QRect& cell, QDate day) const override {
        const Theme theme = Theme::of(palette());
        painter->fillRect(cell, theme.window);
        if (day.month() != monthShown())
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(day > page_.today_ ? 0.4 : 1);
        const bool kept = std::ranges::any_of(page_.games_, [&](const GameInfo* game) {
            const DailyResult* result = page_.resultOf(day, *game);
            return result && !result->assisted;
        });
        const QRectF area = QRectF(cell).adjusted(2.5, 2.5, -2.5, -2.5);
        painter->setPen(day == selectedDate() ? QPen(theme.accent, 2.5) : QPen(theme.line));
        painter->setBrush(blended(theme.surface, theme.accent, kept ? 0.16 : 0));
        painter->drawRoundedRect(area, 8, 8);
        drawFitted(*painter, area.adjusted(7, 4, -7, 0), Qt::AlignTop, localNumber(day.day()),
                   sized(font(), 1, day == page_.today_),
                   day == page_.today_ ? theme.accent : theme.text);
        paintResults(*painter, area.adjusted(4, area.height() * 0.42, -4, -4), day, theme);
        painter->restore();
    }

private:
    /// An assisted game's emblem is both fainter and smaller.
    void paintResults(QPainter& painter, const QRectF& area, QDate day, const Theme& theme) const {
        const qreal step = area.width() / static_cast<qreal>(emblems_.size());
        for (int place = 0; place < emblems_.size(); ++place) {
            const DailyResult* result = page_.resultOf(day, *page_.games_[place]);
            if (!result)
                continue;
            QRectF spot({}, QSizeF(1, 1) * std::min(step, area.height()) *
                                (result->assisted ? 0.6 : 0.95));
            spot.moveCenter({area.left() + (place + 0.5) * step, area.center().y()});
            painter.setOpacity(result->assisted ? 0.5 : 1);
            emblems_[place](painter, spot, theme);
        }
    }

    const CalendarPage& page_;
    QList<Picture> emblems_;
};

CalendarPage::CalendarPage(QList<const GameInfo*> games, StoreKeeper& scores, QString player,
                           QDate today)
    : games_(std::move(games)), scores_(scores), player_(std::move(player)), today_(today),
      month_(new Month(*this)), streak_(wrappedLabel("")), day_(wrappedLabel("heading")),
      note_(wrappedLabel("quiet")) {
    auto* title = wrappedLabel("heading");
    title->setAlignment(Qt::AlignCenter);
    const auto turner = [this](const QString& arrow, const QString& name, int months) {
        auto* button = new QPushButton(arrow);
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, [this, months] {
            month_->setSelectedDate(std::min(month_->selectedDate().addMonths(months), today_));
        });
        return button;
    };
    auto* top = new QHBoxLayout;
    top->addWidget(turner("←", tr("Previous month"), -1));
    top->addWidget(title, 1);
    top->addWidget(turner("→", tr("Next month"), 1));
    auto* left = new QVBoxLayout;
    left->addLayout(top);
    left->addLayout(weekdayRow(month_->firstDayOfWeek()));
    left->addWidget(month_, 1);

    auto* card = new QFrame;
    card->setProperty("role", "card");
    auto* side = new QVBoxLayout(card);
    side->setContentsMargins(14, 12, 14, 12);
    side->addWidget(day_);
    for (const GameInfo* game : std::as_const(games_)) {
        side->addSpacing(10);
        side->addWidget(outcomes_.emplace_back(wrappedLabel("")));
        auto* button = buttons_.emplace_back(new QPushButton(tr("Play %1").arg(game->title)));
        button->setObjectName(game->id + "/play");
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this,
                [this, game] { Q_EMIT dailyChosen(game->id, month_->selectedDate()); });
        side->addWidget(button);
    }
    side->addSpacing(10);
    side->addWidget(note_);
    side->addStretch();
    side->addWidget(streak_);
    streak_->setObjectName("streak");

    auto* page = new QHBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(14);
    page->addLayout(left, 5);
    page->addWidget(card, 2);
    setFocusProxy(month_);

    const auto showMonth = [title](int year, int month) {
        title->setText(QLocale().standaloneMonthName(month) + ' ' + QString::number(year));
    };
    month_->setSelectedDate(today);
    showMonth(month_->yearShown(), month_->monthShown());
    connect(month_, &QCalendarWidget::currentPageChanged, this, showMonth);
    connect(month_, &QCalendarWidget::selectionChanged, this, &CalendarPage::showDay);
    connect(month_, &QCalendarWidget::activated, this, &CalendarPage::offerSelected,
            Qt::QueuedConnection);
    showDay();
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

QString CalendarPage::wordsFor(const DailyResult* result) const {
    if (!result)
        return tr("not played");
    QString words = localNumber(result->score);
    if (result->par)
        words = tr("%1, against a par of %2").arg(words, localNumber(*result->par));
    return result->assisted ? tr("%1 (assisted)").arg(words) : words;
}

void CalendarPage::showDay() {
    const QDate day = month_->selectedDate();
    day_->setText(day == today_ ? tr("Today") : QLocale().toString(day, QLocale::ShortFormat));
    QStringList spoken{day_->text()};
    for (int place = 0; place < games_.size(); ++place) {
        spoken << games_[place]->title + ": " + wordsFor(resultOf(day, *games_[place]));
        outcomes_[place]->setText(spoken.last());
        buttons_[place]->setAccessibleDescription(spoken.last());
    }
    note_->setText(
        day == today_
            ? tr("Your first try at either Daily keeps your streak going.")
            : tr("A Daily of another day counts as assisted, and does not mend a streak."));
    const Streak streak = Streak::of(results_, today_);
    streak_->setText(tr("Streak: %n day(s)", nullptr, streak.current) + '\n' +
                     tr("Longest: %n day(s)", nullptr, streak.longest));
    announce(*month_, spoken.join(u". "));
}

void CalendarPage::offerSelected() {
    const QDate day = month_->selectedDate();
    const auto open =
        std::ranges::find_if(games_, [&](const GameInfo* game) { return !resultOf(day, *game); });
    buttons_[open == games_.end() ? 0 : open - games_.begin()]->setFocus(Qt::TabFocusReason);
}

} // namespace serpentine
