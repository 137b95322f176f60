#pragma once

#include "editor/document/board_kit.h"
#include "resources/jobs/background_job.h"
#include "resources/jobs/job_queue.h"

#include <QTimer>

namespace serpentine {

class Document;

/// Keeps a document's problems and its report up to date. Problems are found after each step; the
/// report is worked out in the background, and is withdrawn the moment the board differs.
class Analyser : public QObject {
    Q_OBJECT

public:
    explicit Analyser(const Document& document);

    /// While inactive, nothing runs.
    void setActive(bool active);

    const std::vector<Finding>& findings() const { return findings_; }
    const std::optional<Report>& report() const { return report_; }
    bool isPlayable() const;
    /// No further report will come for this board.
    bool isComplete() const { return complete_; }
    bool isBusy() const { return delay_.isActive() || isAnalysing(); }
    /// The delay for further edits has passed, and the background job is running.
    bool isAnalysing() const { return job_.isRunning(); }

Q_SIGNALS:
    void findingsChanged();
    /// The report or `isComplete` has changed.
    void reportChanged();

private:
    void check();
    void restart();
    void start();

    const Document& document_;
    std::vector<Finding> findings_;
    std::optional<Report> report_;
    bool active_ = false;
    bool complete_ = false;
    QTimer delay_;
    JobQueue queue_; ///< So that a cancelled run has ended before the next begins.
    BackgroundJob job_{&queue_};
};

} // namespace serpentine
