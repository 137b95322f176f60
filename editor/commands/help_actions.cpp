#include "editor/commands/help_actions.h"

#include "editor/commands/workbench.h"
#include "editor/panels/advice_dialog.h"
#include "editor/panels/widgets.h"
#include "resources/theme/action_label.h"

#include <QAction>

namespace serpentine {

HelpActions::HelpActions(QWidget& page, Workbench& bench, std::uint64_t seed)
    : QObject(&page), page_(page), bench_(bench), request_{.seed = seed} {
    add(Help::Fill, tr("Fill P&uzzle…"), Qt::Key_F6,
        tr("Colours the shape to make an easy, a medium or a hard puzzle."));
    add(Help::Repair, tr("Rep&air Puzzle…"), Qt::Key_F7,
        tr("Recolours as few gems as it can to make the puzzle solvable."));
    add(Help::Balance, tr("Ba&lance…"), Qt::Key_F8,
        tr("Lets the bots play, and suggests a limit and star marks."));
}

void HelpActions::add(Help help, const QString& text, Qt::Key key, const QString& purpose) {
    QAction* action = pageAction(page_, text, {key}, [this, help, place = actions_.size()] {
        bench_.toolbox.release();
        request_.help = help;
        // Pause the background analysis, which would compete for the processor.
        bench_.analyser.setActive(false);
        auto* dialog = new AdviceDialog(bench_.document, request_,
                                        labelOf(*actions_[place]).remove(u'…'), &page_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::finished, this,
                [this] { bench_.analyser.setActive(page_.isVisible()); });
        dialog->open();
    });
    action->setToolTip(QStringLiteral("%1 (%2)").arg(
        purpose, action->shortcut().toString(QKeySequence::NativeText)));
    const auto refresh = [this, action, help] {
        const auto& report = bench_.analyser.report();
        const bool needless = help == Help::Repair && report && report->tone == Report::Tone::Good;
        action->setEnabled(!needless &&
                           bench_.document.kit().analysis.offers(help, bench_.document.board()));
    };
    connect(&bench_.analyser, &Analyser::reportChanged, action, refresh);
    refresh();
    actions_ << action;
}

} // namespace serpentine
