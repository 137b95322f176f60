#include "editor/panels/advice_dialog.h"

#include "editor/document/document.h"
#include "editor/panels/fill_options.h"
#include "editor/panels/widgets.h"
#include "editor/view/overlays.h"
#include "resources/files/words/prose.h"
#include "resources/speech/announce.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>

#include <utility>

namespace serpentine {

class AdviceDialog::Preview : public QWidget {
public:
    explicit Preview(const BoardKit& kit) : kit_(kit) {
        setMinimumSize(QSize(17, 17) * fontMetrics().height());
    }

    void display(Suggestion suggestion) {
        shown_ = std::move(suggestion);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette());
        const QRect room = rect() - (QMargins() + 3 * fontMetrics().height() / 2);
        const auto cells =
            BoardGeometry::fitted(kit_.editing.size(shown_.board), room, devicePixelRatio());
        QPainter painter(this);
        const Overlays overlays(painter, cells, theme, rect());
        overlays.rulers();
        kit_.display.paint(painter, shown_.board, cells, theme, rect());
        for (const Cell cell : shown_.marked)
            overlays.cursor(cell, true);
    }

private:
    const BoardKit& kit_;
    Suggestion shown_;
};

AdviceDialog::AdviceDialog(Document& document, HelpRequest& request, const QString& title,
                           QWidget* parent)
    : QDialog(parent), document_(document), request_(request),
      preview_(new Preview(document.kit())), busy_(new QProgressBar), text_(paragraph()),
      table_(new QGridLayout), names_(new QHBoxLayout), choices_(new QButtonGroup(this)),
      detail_(paragraph()) {
    setWindowTitle(title);
    busy_->setRange(0, 0);
    busy_->setTextVisible(false);
    busy_->setAccessibleName(tr("Working…"));
    table_->setHorizontalSpacing(fontMetrics().height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    apply_ = buttons->addButton(tr("&Apply"), QDialogButtonBox::AcceptRole);
    apply_->setProperty("role", "primary");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(choices_, &QButtonGroup::idToggled, this, &AdviceDialog::showSuggestion);

    auto* layout = new QHBoxLayout(this);
    auto* side = new QVBoxLayout;
    layout->addWidget(preview_, 1);
    layout->addLayout(side, 1);
    side->setSpacing(fontMetrics().height() * 2 / 3);
    if (request.help == Help::Fill) {
        auto* options = new FillOptions(request, std::get<gems::Design>(document.board()));
        connect(options, &FillOptions::asked, this, &AdviceDialog::ask);
        side->addWidget(options);
        options->setFocus();
    }
    side->addWidget(text_);
    side->addWidget(busy_);
    side->addLayout(table_);
    side->addLayout(names_);
    side->addWidget(detail_);
    side->addStretch();
    side->addWidget(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    apply_->setDefault(true);
    resize(QSize(46, 22) * fontMetrics().height());
    ask();
}

void AdviceDialog::accept() {
    if (!chosen())
        return;
    document_.apply(windowTitle(), chosen()->board);
    QDialog::accept();
}

void AdviceDialog::ask() {
    ++request_.seed;
    job_.start(
        [kit = &document_.kit(), request = request_,
         board = document_.board()](const BackgroundJob::Cancelled& cancelled) {
            return kit->analysis.advise(request, board, {cancelled});
        },
        std::bind_front(&AdviceDialog::showAdvice, this));
    showAdvice({tr("Working…")});
}

void AdviceDialog::showAdvice(Advice advice) {
    if (chosen())
        chosenName_ = chosen()->name;
    advice_ = std::move(advice);
    busy_->setVisible(job_.isRunning());
    text_->setText(advice_.text);
    text_->setVisible(!advice_.text.isEmpty());
    clearLayout(*table_);
    for (int row = 0; row < advice_.table.size(); ++row)
        for (int column = 0; const QString& cell : advice_.table[row]) {
            QLabel* label = paragraph(cell, row == 0 ? "quiet" : nullptr);
            label->setWordWrap(false);
            label->setAlignment(column == 0 ? Qt::AlignLeft : Qt::AlignRight);
            table_->addWidget(label, row, column++);
            label->show();
        }

    for (QAbstractButton* old : choices_->buttons())
        choices_->removeButton(old);
    clearLayout(*names_);
    // A lone level of Balance still needs its name.
    const bool named = advice_.suggestions.size() > 1 ||
                       (request_.help == Help::Balance && !advice_.table.isEmpty());
    for (int index = 0; named && index < std::ssize(advice_.suggestions); ++index) {
        const Suggestion& suggestion = advice_.suggestions[static_cast<std::size_t>(index)];
        auto* choice = new QRadioButton(suggestion.name);
        choice->setAccessibleDescription(suggestion.text);
        choices_->addButton(choice, index);
        names_->addWidget(choice);
        choice->show();
        choice->setChecked(suggestion.name == chosenName_ ||
                           (index == advice_.preferred && !choices_->checkedButton()));
    }
    showSuggestion();
    if (job_.isRunning())
        return;
    setAccessibleDescription(Prose::paragraph({advice_.text, detail_->text()}));
    // Moving the focus makes a screen reader read the result. For Fill, the focus stays put.
    if (request_.help == Help::Fill)
        announce(*this, accessibleDescription().trimmed());
    else
        (choices_->checkedButton() ? choices_->checkedButton() : static_cast<QWidget*>(apply_))
            ->setFocus();
}

void AdviceDialog::showSuggestion() {
    const Suggestion shown = chosen() ? *chosen() : Suggestion{.board = document_.board()};
    detail_->setText(shown.text);
    apply_->setEnabled(chosen() != nullptr);
    apply_->setAccessibleDescription(Prose::paragraph({advice_.text, shown.text}));
    preview_->display(shown);
}

const Suggestion* AdviceDialog::chosen() const {
    const auto index = static_cast<std::size_t>(std::max(0, choices_->checkedId()));
    return index < advice_.suggestions.size() ? &advice_.suggestions[index] : nullptr;
}

} // namespace serpentine
