#include "lab/csv.h"

#include <gtest/gtest.h>

#include "analysis/measure.h"
#include "support/samples.h"

namespace jumplab::test {
namespace {

TEST(Csv, QuotesNamesAndNeverStartsACellWithAFormula) {
  const std::vector<NamedTuning> lanes = {
      {"The \"best\"", pinned()}, {"a,b", pinned()}, {"=1+1", pinned()}, {"Hyppyä", pinned()}};
  const std::string csv = measurements_csv(lanes);
  EXPECT_EQ(csv.substr(0, csv.find("\r\n")),
            "\xEF\xBB\xBF"
            R"(figure,unit,"A: The ""best""","B: a,b","C: =1+1","D: Hyppyä")");
}

TEST(Csv, HasARowForEachFigureAndAnEmptyCellForAnEndlessStop) {
  const std::vector<NamedTuning> lanes = {{"Ice", pinned().set(Param::Friction, 0)},
                                          {"Tall", pinned().set(Param::JumpHeight, 6).set(Param::UseMomentum, 0)}};
  const std::string csv = measurements_csv(lanes);
  EXPECT_EQ(std::ranges::count(csv, '\n'), std::ssize(figures()) + 1);
  EXPECT_NE(csv.find("\r\nfull_jump_height,tiles,3.5,6\r\n"), std::string::npos) << csv;
  EXPECT_NE(csv.find("\r\nstop_distance,tiles,,0\r\n"), std::string::npos) << csv;
}

TEST(Csv, HasARowForEachTickOfEachLaneInTheSpan) {
  const Tuning instant = pinned().set(Param::UseMomentum, 0);
  Scene scene =
      scene_of(long_floor(), {Tuning(instant).set(Param::TickRate, 20), Tuning(instant).set(Param::TickRate, 40)});
  scene.lanes[1].name = "=\",";
  Trace trace;
  trace.cover(Timeline({scene, {hold(left)}, {}, 1000}), {0, micros_per_second});
  EXPECT_EQ(trace_csv(trace, scene.lanes, {100'000, 125'000}),
            "\xEF\xBB\xBF"
            "lane,time,x,y,vx,vy,grounded\r\n"
            "\"A: A\",0.1,199.6,1,-9,0,1\r\n"
            "\"B: =\"\",\",0.1,199.6,1,-9,0,1\r\n"
            "\"B: =\"\",\",0.125,199.375,1,-9,0,1\r\n");
}

}  // namespace
}  // namespace jumplab::test
