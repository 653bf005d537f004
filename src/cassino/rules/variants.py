"""The named rule sets, each as its changes to `standard`."""

NAMED = {
    "standard": "",
    "american": "face_capture=one,must_capture=false,merge_builds=false,points_sweep=0",
    "royal": "values=royal,must_capture=false,merge_builds=false,points_sweep=0",
    "spade": "points_each_spade=1,points_spade_jack=1,points_spades=0,target=61",
    "draw": "draw=true",
    "swedish": "values=royal,builds=false,must_capture=false,points_cards=1,points_spades=2,"
    "points_last=1,target=16",
    "finnish": "values=finnish,builds=false,must_capture=false,points_cards=1,points_spades=2,"
    "sweeps_cancel=true,late_sweeps=false,target=16",
    "bundles": "sums=false,builds=false,steal=true,partial_captures=false,partners=false,target=1,"
    "points_cards=1,points_spades=0,points_big=0,points_little=0,points_ace=0,points_sweep=0",
}
