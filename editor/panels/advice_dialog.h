#pragma once

#include "editor/document/board_kit.h"
#include "resources/jobs/background_job.h"
#include "resources/jobs/job_queue.h"

#include <QDialog>

class QButtonGroup;
class QGridLayout;
class QHBoxLayout;
class QLabel;
class QProgressBar;

namespace serpentine {

class Document;

/// Works out help in the background, and shows it. Nothing changes until it is applied, as one
/// step.
class AdviceDialog : public QDialog {
    Q_OBJECT

public:
    /// `request` is kept up to date, so that the next dialog goes on where this one left off.
    AdviceDialog(Document& document, HelpRequest& request, const QString& title, QWidget* parent);

    void accept() override;

private:
    class Preview;

    void ask();
    void showAdvice(Advice advice);
    void showSuggestion();
    const Suggestion* chosen() const;

    Document& document_;
    HelpRequest& request_;
    Advice advice_;
    QString chosenName_;
    Preview* preview_;
    QProgressBar* busy_;
    QLabel* text_;
    QGridLayout* table_;
    QHBoxLayout* names_;
    QButtonGroup* choices_;
    QLabel* detail_;
    QPushButton* apply_ = nullptr;
    JobQueue queue_; ///< So that a cancelled run has ended before the next begins.
    BackgroundJob job_{&queue_};
};

} // namespace serpentine
