#include "app/screens/badges/badges_page.h"

#include "app/game/progress/badge_tracker.h"
#include "app/ui/arrow_focus.h"
#include "app/ui/see_through.h"
#include "resources/art/shine.h"
#include "resources/files/words/prose.h"
#include "resources/theme/cards.h"
#include "resources/theme/lettering.h"
#include "resources/theme/typography.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>

namespace serpentine {

class BadgesPage::Tile : public QWidget {
public:
    explicit Tile(Badge badge) : badge_(std::move(badge)) {
        setObjectName(badge_.id);
        setAccessibleName(badge_.title);
        setFocusPolicy(Qt::StrongFocus);
    }

    bool isWon() const { return progress_ == badge_.goal(); }
    void showFor(const Player& player) {
        progress_ = badge_.progressOf(player);
        setAccessibleDescription(Prose::paragraph({badge_.description, state()}));
        update();
    }

    QSize minimumSizeHint() const override { return {120, qRound(10.7 * fontMetrics().height())}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette());
        const qreal line = fontMetrics().height();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool focused = showsFocus(*this);
        QRectF rest =
            paintCard(painter, rect(), 0.75 * line, {.chosen = isWon(), .focused = focused}, theme)
                .adjusted(line / 2, 0.4 * line, -line / 2, -line / 2);
        const auto takeTop = [&rest, line](qreal lines) {
            rest.setTop(rest.top() + lines * line);
            return QRectF(rest.left(), rest.top() - lines * line, rest.width(), lines * line);
        };
        paintPrize(painter, squareIn(takeTop(4)), theme);
        drawLettering(painter, takeTop(1.3), badge_.title,
                      {heavyFont(0.85 * line), theme.text, Qt::transparent});
        drawFitted(painter, takeTop(3.4), Qt::AlignCenter | Qt::TextWordWrap, badge_.description,
                   readingFont(font(), 0.92), theme.quiet);
        rest.setTop(rest.bottom() - 0.9 * line);
        const QFont figures = heavyFont(0.65 * line);
        drawLettering(painter, rest, state(),
                      {figures, theme.text, Qt::transparent, Qt::AlignRight});
        rest.setRight(rest.right() - QFontMetricsF(figures).horizontalAdvance(state()) - line / 3);
        paintMeter(painter, rest, qreal{1} * progress_ / badge_.goal(),
                   isWon() ? tones::yellow : tones::blue, theme);
    }

private:
    QString state() const {
        //: Said of a badge.
        if (isWon())
            return BadgesPage::tr("Won");
        return badge_.goal() == 1 ? BadgesPage::tr("Not yet")
                                  : BadgesPage::tr("%1 of %2")
                                        .arg(localNumber(progress_), localNumber(badge_.goal()));
    }

    /// A badge that is won glows, and hangs on ribbons. Until then it waits in a dark socket.
    void paintPrize(QPainter& painter, const QRectF& area, const Theme& theme) const {
        if (!isWon()) {
            paintShowcase(painter, squareIn(area, 0.9), 0.45 * area.width(), theme);
            painter.save();
            painter.setOpacity(0.6);
            badge_.picture(painter, squareIn(area, 0.6), theme.onDark());
            return painter.restore();
        }
        if (!theme.isHighContrast()) {
            paintGlow(painter, area.center(), 0.75 * area.width(), tones::yellow.body, theme);
            const UnitSquare square(painter, area);
            painter.setPen(roundPen(outlineOf(tones::red), 0.05));
            painter.setBrush(glaze(tones::red, {-1, -1, 2, 2}));
            for (const qreal side : {-1, 1})
                painter.drawPolygon(QPolygonF{{side * 0.4, -0.1},
                                              {side * 1.2, 0.52},
                                              {side * 0.9, 0.62},
                                              {side * 0.88, 0.95},
                                              {0, 0.3}});
        }
        constexpr Tone enamel{tones::slate.body, backings::night.top, backings::night.bottom};
        const QRectF disc = paintMedallion(painter, area, enamel, theme);
        badge_.picture(painter, squareIn(disc, 0.72), theme.onDark());
        paintGlint(painter, disc.topRight() + QPointF(-1, 1) * disc.width() / 10, disc.width() / 6);
    }

    Badge badge_;
    int progress_ = 0;
};

BadgesPage::BadgesPage(const BadgeTracker& tracker, const Roster& roster)
    : tracker_(tracker), roster_(roster), summary_(new QLabel) {
    constexpr int columns = 4;
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins(0, 0, 4, 0);
    grid->setSpacing(8);
    summary_->setObjectName("badgeSummary");
    summary_->setProperty("role", "heading");
    summary_->setAlignment(Qt::AlignCenter);
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    grid->addWidget(summary_, 0, 0, 1, columns);
    for (const BadgeTracker::Shelf& shelf : tracker.shelves()) {
        auto* heading = new QLabel(shelf.title);
        heading->setProperty("role", "heading");
        grid->addWidget(heading, grid->rowCount(), 0, 1, columns);
        const int top = grid->rowCount();
        for (int place = 0; const Badge& badge : shelf.badges) {
            grid->addWidget(tiles_.emplace_back(new Tile(badge)), top + place / columns,
                            place % columns);
            grid->setColumnStretch(place++ % columns, 1);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setAccessibleName(tr("Badges"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setWidget(grid->parentWidget());
    letSceneryThrough(*this);
    setFocusProxy(tiles_.first());
    connect(&tracker, &BadgeTracker::advanced, this, &BadgesPage::refresh);
    refresh();
}

void BadgesPage::keyPressEvent(QKeyEvent* event) {
    if (moveFocusTowards(event->key(), *this, tiles_))
        ensureWidgetVisible(focusWidget(), 0, 5 * fontMetrics().height());
    else
        QScrollArea::keyPressEvent(event);
}

void BadgesPage::refresh() {
    for (Tile* tile : std::as_const(tiles_))
        tile->showFor(roster_.current());
    //: %1 is a player. The numbers count badges.
    QString words =
        tr("%1 has won %2 of %3.")
            .arg(roster_.current().name, localNumber(std::ranges::count_if(tiles_, &Tile::isWon)),
                 localNumber(tiles_.size()));
    if (const qint64 waiting = tracker_.gamesWaiting(); waiting > 0)
        words = Prose::paragraph({words, tr("%Ln earlier game(s) are still being looked through.",
                                            nullptr, static_cast<int>(waiting))});
    summary_->setText(words);
}

} // namespace serpentine
