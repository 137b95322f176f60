#include "tests/bench/private_network.h"

#include "tests/app/cli/program.h"

#include <QCoreApplication>
#include <QFile>

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

namespace serpentine {
namespace {

QString outputOf(const QStringList& command) {
    const Run run = runProgram(command.first(), command.sliced(1));
    if (run.status != 0)
        throw std::runtime_error((command.join(u' ') + ": " + run.err).toStdString());
    return run.out;
}

QString linkTo(int other) {
    return "link" + QString::number(other);
}

} // namespace

PrivateNetwork::PrivateNetwork(int computers)
    : home_(open("/proc/self/ns/net", O_RDONLY | O_CLOEXEC)) {
    for (int computer = 0; computer < computers; ++computer) {
        names_ << QStringLiteral("serpentine-%1-%2")
                      .arg(QCoreApplication::applicationPid())
                      .arg(computer);
        outputOf({"ip", "netns", "add", names_.last()});
        outputOf(on(computer, {"ip", "link", "set", "lo", "up"}));
    }
}

PrivateNetwork::~PrivateNetwork() {
    setns(home_, CLONE_NEWNET);
    close(home_);
    for (QProcess& wire : wires_) {
        // dpipe leads a process group.
        if (wire.state() == QProcess::Running)
            kill(-static_cast<pid_t>(wire.processId()), SIGTERM);
        wire.waitForFinished();
    }
    for (const QString& name : std::as_const(names_))
        runProgram("ip", {"netns", "delete", name});
}

void PrivateNetwork::joinByCable(int other) {
    outputOf({"ip", "link", "add", linkTo(other), "netns", names_[0], "type", "veth", "peer",
              "name", linkTo(other), "netns", names_[other]});
    giveAddresses(other);
}

// Not every kernel has netem, so the packets pass through a program.
void PrivateNetwork::joinFromAfar(int other) {
    for (const int end : {0, other})
        outputOf(on(end, {"ip", "tuntap", "add", linkTo(other), "mode", "tap"}));
    giveAddresses(other);
    const QStringList plug{"vde_plug", "tap://" + linkTo(other)};
    QProcess& wire = wires_.emplace_back();
    wire.start("dpipe", on(0, plug) + QString("= wirefilter --nofifo -d 75+30 -l 5 =").split(u' ') +
                            on(other, plug));
    constexpr int timeToPlugIn = 500;
    if (wire.waitForFinished(timeToPlugIn) || wire.state() != QProcess::Running)
        throw std::runtime_error("dpipe: " + wire.readAllStandardError().toStdString());
}

void PrivateNetwork::giveAddresses(int other) {
    for (const int end : {0, other}) {
        const QString address = QStringLiteral("10.%1.0.%2/24").arg(other).arg(end == 0 ? 1 : 2);
        outputOf(on(end, {"ip", "address", "add", address, "dev", linkTo(other)}));
        outputOf(on(end, {"ip", "link", "set", linkTo(other), "up"}));
    }
}

void PrivateNetwork::setCut(bool isCut) {
    for (int computer = 0; computer < names_.size(); ++computer)
        outputOf(on(computer, {"nft", isCut ? "add table ip cut; add chain ip cut arriving { type "
                                              "filter hook input priority 0; policy drop; }"
                                            : "delete table ip cut"}));
}

qint64 PrivateNetwork::bytesTo(int other) const {
    // What each end has sent, so that lost packets count too.
    qint64 bytes = 0;
    for (const int end : {0, other})
        bytes +=
            outputOf(on(end, {"cat", "/sys/class/net/" + linkTo(other) + "/statistics/tx_bytes"}))
                .toLongLong();
    return bytes;
}

QStringList PrivateNetwork::on(int computer, const QStringList& command) const {
    return QStringList{"ip", "netns", "exec", names_[computer]} + command;
}

void PrivateNetwork::moveTo(int computer) const {
    QFile space("/run/netns/" + names_[computer]);
    if (!space.open(QIODevice::ReadOnly) || setns(space.handle(), CLONE_NEWNET) != 0)
        throw std::runtime_error("The namespace could not be entered.");
}

} // namespace serpentine
