#include "app/screens/together/plan_form.h"

#include "app/net/plans.h"
#include "app/ui/arrow_focus.h"
#include "app/ui/button.h"
#include "app/ui/retire.h"
#include "resources/art/baked_picture.h"
#include "resources/art/board_picture.h"
#include "resources/files/words/table_words.h"
#include "resources/theme/cards.h"
#include "resources/theme/lettering.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace serpentine {

/// The board's picture over its title.
class PlanForm::BoardCard : public CardButton {
public:
    BoardCard() {
        setObjectName("board");
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setAttribute(Qt::WA_Hover);
    }

    void setBoard(const AnyBoard& board, const QString& title) {
        picture_ = bakedPicture([board](QPainter& painter, const QRectF& area, const Theme& theme) {
            constexpr qreal inset = 6;
            paintShowcase(painter, area, 2 * inset, theme);
            std::visit(
                [&](const auto& any) {
                    paintBoard(painter, area - (QMarginsF() + inset), any, theme);
                },
                board);
        });
        setAccessibleName(title);
        update();
    }

    void setChangeable(bool isChangeable) {
        isChangeable_ = isChangeable;
        setAccessibleDescription(isChangeable ? PlanForm::tr("Choose another board") : QString());
        update();
    }

    QSize sizeHint() const override { return {2 * touchTarget, 2 * touchTarget}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette());
        QPainter painter(this);
        const qreal line = fontMetrics().height();
        const QRectF face =
            paintCard(painter, rect(), 0.7 * line,
                      {isChangeable_ && underMouse(), false, showsFocus(*this)}, theme) -
            (QMarginsF() + 0.35 * line);
        const QRectF title(face.left(), face.bottom() - 1.4 * line, face.width(), 1.5 * line);
        picture_(painter, face.adjusted(0, 0, 0, -title.height()), theme.onDark());
        drawLettering(painter, title.adjusted(1.4 * line, 0, -1.4 * line, 0), accessibleName(),
                      {heavyFont(0.92 * line), theme.text, Qt::transparent});
        if (isChangeable_)
            paintSymbol(
                painter,
                {title.right() - 1.3 * line, title.top() + 0.15 * line, 1.2 * line, 1.2 * line},
                Symbol::Boards, ink);
    }

private:
    Picture picture_;
    bool isChangeable_ = false;
};

PlanForm::PlanForm(Together& together, const Catalogue& catalogue)
    : together_(together), catalogue_(catalogue), board_(new BoardCard),
      keep_(new Button("keep", tr("Keep This Board"), tones::slate, Symbol::Save)),
      options_(new QGridLayout), summary_(new QLabel) {
    auto* games = new QHBoxLayout;
    for (const GameInfo* game : catalogue.games()) {
        auto* button = games_[game->id] = new Button("game/" + game->id, game->title, tones::slate);
        button->setPicture(bakedPicture(game->emblem));
        button->setCheckable(true);
        connect(button, &Button::clicked, this, [this, button, id = game->id] {
            button->setChecked(true);
            together_.chooseGame(id);
        });
        games->addWidget(button);
    }
    connect(board_, &BoardCard::clicked, this, [this] {
        if (together_.party()->guest().leads())
            Q_EMIT boardsRequested();
    });
    connect(keep_, &Button::clicked, this, [this] {
        keep_->setEnabled(false);
        Q_EMIT keepRequested(boardOf(together_.party()->guest().plan()).value());
    });
    summary_->setObjectName("plan");
    summary_->setTextFormat(Qt::PlainText);
    summary_->setAlignment(Qt::AlignCenter);
    summary_->setWordWrap(true);
    summary_->setFocusPolicy(Qt::TabFocus);
    options_->setSpacing(2);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(games);
    column->addWidget(board_, 1);
    column->addLayout(options_);
    column->addWidget(summary_);
    column->addWidget(keep_);
}

void PlanForm::makeBoxes(const GameInfo& game) {
    std::ranges::for_each(std::exchange(boxes_, {}), retire);
    QWidget* before = board_;
    // An odd first one gets a row of its own.
    const int skipped = static_cast<int>(game.together.choices.size() % 2);
    for (int place = skipped; const PlanChoice& choice : game.together.choices) {
        QComboBox* box = boxes_.emplace_back(new QComboBox);
        box->setObjectName("plan/" + choice.id);
        box->setAccessibleName(choice.label);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        for (const auto& [value, label] : choice.options.asKeyValueRange())
            box->addItem(label, value);
        connect(box, &QComboBox::activated, this, [this, box, field = choice.field] {
            MatchPlan plan = together_.party()->guest().plan();
            plan.*field = box->currentData().toInt();
            together_.party()->guest().setPlan(plan);
        });
        const bool isWide = place == 1 && skipped == 1;
        options_->addWidget(box, place / 2, isWide ? 0 : place % 2, 1, isWide ? 2 : 1);
        setTabOrder(std::exchange(before, box), box);
        ++place;
    }
}

void PlanForm::refresh(int bots) {
    const net::Guest& guest = together_.party()->guest();
    const MatchPlan& plan = guest.plan();
    const GameInfo& game = *together_.game();
    if (std::exchange(game_, &game) != &game) {
        makeBoxes(game);
        shownBoards_.reset();
    }
    if (std::exchange(shownBoards_, plan.boards) != plan.boards) {
        keep_->setEnabled(true);
        const auto board = boardOf(plan);
        board_->setBoard(board ? *board : game.together.ownBoard.value(),
                         board ? TableWords::boardCalled(boardTitle(*board))
                               : tr("The usual board"));
    }
    board_->setChangeable(guest.leads());
    // Shipped arenas come in several sizes, and everyone has those.
    keep_->setVisible(!guest.leads() && plan.boards.size() == 1);
    for (const auto& [id, button] : games_.asKeyValueRange()) {
        button->setChecked(id == game.id);
        button->setTone(id == game.id ? tones::orange : tones::slate);
        button->setVisible(guest.leads());
    }
    QStringList words;
    for (qsizetype index = 0; const PlanChoice& choice : game.together.choices) {
        QComboBox* box = boxes_[index++];
        const int value = choice.field == &MatchPlan::bots ? bots : plan.*choice.field;
        box->setCurrentIndex(box->findData(value));
        box->setVisible(guest.leads() && (bots > 0 || !choice.needsBots || boxes_.size() > 1));
        box->setEnabled(bots > 0 || !choice.needsBots);
        // The seats already show the bots.
        if (choice.options.contains(value) && choice.field != &MatchPlan::bots && !choice.needsBots)
            words << choice.options[value];
    }
    summary_->setText(
        (QStringList{game.title, catalogue_.mode(game.id, game.together.mode).title} + words)
            .join(u" · "));
    summary_->setVisible(!guest.leads());
}

} // namespace serpentine
