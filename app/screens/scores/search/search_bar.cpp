#include "app/screens/scores/search/search_bar.h"

#include "app/ui/button.h"
#include "resources/theme/cards.h"
#include "resources/theme/lettering.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace serpentine {
namespace {

/// A search waits this long for the next letter, so that typing stays smooth in a long history.
constexpr std::chrono::milliseconds typingPause{150};
constexpr int longestSearch = 200;

/// A filter that is sunken while it is off, and stands out while it is on.
class Chip : public Button {
public:
    Chip(const QString& name, const QString& text) : Button(name, text, tones::orange) {
        setCheckable(true);
    }

    QSize sizeHint() const override {
        const int line = fontMetrics().height();
        return {
            std::max(QFontMetrics(labelFont()).horizontalAdvance(text()) + 2 * line, touchTarget),
            std::max(touchTarget, 9 * line / 4)};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette());
        const ButtonState state = stateOf(*this);
        QPainter painter(this);
        if (isChecked())
            return drawLettering(painter, paintButton(painter, rect(), tones::orange, state, theme),
                                 text(), {labelFont(), Qt::white, outlineOf(tones::orange)});
        const QRectF hollow = QRectF(rect()).adjusted(1, 3, -1, -3);
        paintHollow(painter, hollow, hollow.height() / 2, theme);
        drawLettering(painter, hollow, text(),
                      {labelFont(), state.hovered ? theme.text : theme.quiet, Qt::transparent});
        if (state.focused)
            paintFocusRing(painter, hollow, hollow.height() / 2, theme);
    }

private:
    QFont labelFont() const { return heavyFont(0.76 * fontMetrics().height()); }
};

} // namespace

SearchBar::SearchBar(const HistorySources& sources) : sources_(sources), text_(new QLineEdit) {
    text_->setObjectName("search");
    text_->setPlaceholderText(tr("Find a mode, board or player"));
    text_->setAccessibleName(text_->placeholderText());
    text_->setMaxLength(longestSearch);
    text_->installEventFilter(this);
    setFocusProxy(text_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(text_, 1);
    //: A filter: only my games.
    mine_ = addChip("mine", tr("Mine"));
    for (const GameInfo* game : sources.catalogue.games()) {
        QAbstractButton* chip = games_.emplaceBack(addChip(game->id, game->title));
        connect(chip, &QAbstractButton::toggled, this, [this, chip](bool isOn) {
            for (QAbstractButton* other : std::as_const(games_))
                if (isOn && other != chip)
                    other->setChecked(false);
        });
    }
    //: A filter: only games that were won.
    won_ = addChip("won", tr("Won"));
    week_ = addChip("week", tr("Last 7 days"));

    typing_.setSingleShot(true);
    typing_.setInterval(typingPause);
    connect(text_, &QLineEdit::textEdited, &typing_, qOverload<>(&QTimer::start));
    connect(&typing_, &QTimer::timeout, this, &SearchBar::changed);
    connect(text_, &QLineEdit::returnPressed, this, &SearchBar::finish);
}

QAbstractButton* SearchBar::addChip(const QString& name, const QString& text) {
    auto* chip = new Chip(name, text);
    layout()->addWidget(chip);
    connect(chip, &Chip::clicked, this, &SearchBar::changed);
    return chip;
}

GameFilter SearchBar::filter(const Store& store) {
    GameFilter filter;
    if (!text_->text().isEmpty()) {
        if (!search_)
            search_.emplace(orThrow(store.statistics().tables()),
                            orThrow(store.statistics().players()));
        filter = search_->filterFor(text_->text());
    }
    if (filter.player && *filter.player != sources_.roster.current().name)
        mine_->setChecked(false);
    if (mine_->isChecked())
        filter.player = sources_.roster.current().name;
    for (const QAbstractButton* game : std::as_const(games_))
        if (game->isChecked())
            filter.game = game->objectName();
    if (won_->isChecked())
        filter.outcome = GameOutcome::Won;
    if (week_->isChecked())
        filter.since = sources_.calendar.today().addDays(-6).startOfDay();
    return filter;
}

void SearchBar::clear() {
    text_->clear();
    for (QAbstractButton* chip : games_ + QList{mine_, won_, week_})
        chip->setChecked(false);
    Q_EMIT changed();
}

void SearchBar::finish() {
    if (typing_.isActive()) {
        typing_.stop();
        Q_EMIT changed();
    }
    Q_EMIT finished();
}

// Escape empties the box first, and only then leaves the page.
bool SearchBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Down) {
        finish();
        return true;
    }
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape ||
        text_->text().isEmpty())
        return QWidget::eventFilter(watched, event);
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        text_->clear();
        Q_EMIT changed();
    }
    return true;
}

} // namespace serpentine
