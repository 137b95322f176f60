#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace serpentine {

class Analyser;
class Canvas;
class Document;
class Histogram;
struct Finding;

/// Says whether the board works: the analysis, the help on offer, then each problem with its fix.
class CheckPanel : public QWidget {
    Q_OBJECT

public:
    CheckPanel(Document& document, const Analyser& analyser, Canvas& canvas,
               const QList<QAction*>& help);

    /// The state of the board in a few words.
    QString verdict() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeStepper();
    QWidget* makeCard(const Finding& finding);
    void fix(const Finding& finding);
    void showFindings();
    void showReport();
    void showStep();

    Document& document_;
    const Analyser& analyser_;
    Canvas& canvas_;
    QLabel* verdict_;
    QLabel* detail_;
    QCheckBox* showsFigures_;
    QLabel* figures_;
    Histogram* histogram_;
    QCheckBox* heat_;
    QWidget* stepper_ = nullptr;
    QLabel* stepName_;
    QPushButton* toggle_;
    QPushButton* previous_;
    QPushButton* next_;
    QVBoxLayout* cards_;
};

} // namespace serpentine
