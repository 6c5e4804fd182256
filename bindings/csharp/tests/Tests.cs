// Tests GOLDEN_FILE runs the tests, on .NET or Mono. Tests GOLDEN_FILE time prints the times of reference.cpp's rows.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Threading.Tasks;
using UnityEngine;
using Warren;

internal static class Tests
{
    private static void Main(string[] arguments)
    {
        var golden = File.ReadAllLines(arguments[0]).Select(line => line.Split('\t')).ToArray();
        if (arguments.Length > 1)
        {
            foreach (var request in golden) Time(() => Read(request[2], request[1]));
            foreach (var size in new Size[] { new(80, 50), new(800, 500) })
            {
                using var level = Level.Make(new DungeonRecipe { Size = size }, 7);
                Time(() => level.Route(level.Start, level.Goal));
                Time(() => level.Distances(level.Start));
                Time(() => level.FieldOfView(level.Start, 8));
            }
            return;
        }
        Check(golden.Length > 0, "there are golden requests");
        Parallel.ForEach(golden, request =>
        {
            using var level = Level.Make(request[2], request[1]);
            Check(level.Fingerprint == ulong.Parse(request[0]), request[2]);
        });
        TypedOptions();
        ShownDefaults();
        Errors();
        Files();
        Play();
        Floors();
        UnitySample();
        Console.WriteLine("passed");
    }

    private static void Time(Action work) => Console.WriteLine(Enumerable.Range(0, 30).Min(_ =>
    {
        var watch = Stopwatch.StartNew();
        work();
        return watch.ElapsedTicks * 1_000_000 / Stopwatch.Frequency;
    }));

    /// <summary>Makes a level, and reads its main grid or else its rooms.</summary>
    private static void Read(string recipe, string seed)
    {
        using var level = Level.Make(recipe, seed);
        Check(level.Tiles.Width > 0 || level.Masks.Width > 0 || level.Rooms.Count > 0, "it has a map");
    }

    private static void Check(bool holds, string claim)
    {
        if (!holds) throw new InvalidOperationException("not so: " + claim);
    }

    private static void Throws<T>(Action action, string words) where T : Exception
    {
        try { action(); }
        catch (T failure) when (failure.Message.Contains(words)) { return; }
        Check(false, "it fails with " + words);
    }

    private static void Same(Recipe recipe, string json)
    {
        using Level typed = Level.Make(recipe, 7), plain = Level.Make(json.Replace('\'', '"'), "7");
        Check(typed.ToJson() == plain.ToJson(), recipe.ToString());
    }

    private static void TypedOptions()
    {
        var odd = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        (odd.NumberFormat.NegativeSign, odd.NumberFormat.NumberDecimalSeparator) = ("\u2212", ",");
        CultureInfo.CurrentCulture = odd;
        Same(new KruskalRecipe { Cells = CellsChoice.Hex, Size = new(9, 5), Braid = 30 },
            "{'algorithm':'kruskal','options':{'cells':'hex','size':'9x5','braid':30}}");
        Same(new EndlessRecipe { Window = new(-4, -3) }, "{'algorithm':'endless','options':{'window':'-4,-3'}}");
        Same(new GrowthRecipe { Rooms = 20, Roles = { new() { Role = "shop", Where = WhereChoice.DeadEnd } } },
            "{'algorithm':'growth','options':{'rooms':20,'roles':[{'role':'shop','where':'dead-end'}]}}");
        var deepening = new BspRecipe { Floors = 2 };
        deepening.SetByFloor("size", new Size(40, 30), new Size(60, 40));
        Same(deepening, "{'algorithm':'bsp','options':{'floors':2,'size':{'by-floor':['40x30','60x40']}}}");

        const string name = "\"b\\ät\"\t🦇";
        var bats = new TilesSteps.Things { Name = name, Count = 3, Properties = { ["health"] = -12, ["speed"] = 1.5 } };
        using var level = Level.Make(new BspRecipe().Then(bats), "daily");
        Check(level.Things.Count == 3 && level.Things[2].Name == name, "a name is kept whole");
        Check(level.Things[2].Properties["health"] is -12L && level.Things[2].Properties["speed"] is 1.5, "properties");
    }

    /// <summary>Setting a size or number to the default that it shows changes nothing.</summary>
    private static void ShownDefaults()
    {
        foreach (var type in new[] { typeof(BspRecipe), typeof(CavesRecipe), typeof(RoomsAndMazesRecipe) })
        {
            var recipe = (Recipe)Activator.CreateInstance(type);
            using var untouched = Level.Make(recipe, 1);
            foreach (var option in type.GetProperties().Where(each => each.Name.Contains("Size") || each.Name.EndsWith("Percent")))
            {
                option.SetValue(recipe, option.GetValue(recipe));
            }
            using var spelled = Level.Make(recipe, 1);
            Check(spelled.Fingerprint == untouched.Fingerprint && recipe.ToString().Contains("size"), type.Name);
        }
    }

    private static void Errors()
    {
        Throws<WarrenException>(() => Level.Make(new CavesRecipe { Size = new(0, 5) }, 1), "0x5");
        Throws<WarrenException>(() => Level.Make((string)null, "1"), "recipe");
        Throws<WarrenException>(() => Level.Make(new CavesRecipe(), "a\0b"), "U+0000");
        Throws<WarrenException>(() => Level.Load("{}"), "not a warren document");
        var maze = Level.Make(new PrimRecipe(), 1);
        Throws<WarrenException>(() => maze.FieldOfView(maze.Start), "needs a tile map");
        var masks = maze.Masks;
        Throws<ArgumentOutOfRangeException>(() => _ = masks[masks.Width, 0], "outside");
        maze.Dispose();
        maze.Dispose();
        Throws<ObjectDisposedException>(() => _ = maze.Rooms, "");
        Throws<ObjectDisposedException>(() => maze.ToJson(), "");
        Check(masks.Cells.All(mask => mask != Sides.None), "a copy outlives its level");
    }

    private static void Files()
    {
        var json = File.ReadAllText("recipes/crypt.json");
        var files = new Dictionary<string, string> { ["tombs.txt"] = File.ReadAllText("recipes/tombs.txt") };
        using Level opened = Level.MakeFile("recipes/crypt.json", "7"), given = Level.Make(json, "7", files);
        Check(opened.ToJson() == given.ToJson() && given.Rooms.Count(room => room.Prefab != "") == 2, "vaults");
        Throws<WarrenException>(() => Level.Make(json, "7"), "tombs.txt");
        Throws<WarrenException>(() => Level.MakeFile("recipes/none.json", "7"), "none.json");
    }

    private static void Play()
    {
        using var level = Level.Make(new BspRecipe { Locks = 2 }, 1);
        var (start, goal, corner) = (level.Start, level.Goal, new Point(0, 0));
        Check(level.Rooms.Single(room => room.Role == "boss").Parts.Any(part => part.Area.Contains(goal)), "rooms");
        Check(level.Doors.All(door => level.Tiles[door.Area.Position] == TileKind.Door), "doors");
        Check(level.Locks.All(step => level.Doors.Any(door => door.Lock == step.Lock && door.Area.Contains(step.To))), "locks");
        Check(level.Keys.Count == 2 && level.Keys.All(level.Route(start, goal, Moves.FetchKeys).Contains), "keys");
        Check(level.Distances(start)[goal] == level.Route(start, goal).Length - 1, "distances");
        Check(level.FieldOfView(start, 6).Count(tile => level.LineOfSight(start, tile)) > 4, "sight");
        Check(level.Autotile(AutotileKind.Corners).Width == level.Bounds.Width + 1, "a dual grid");
        var text = Encoding.UTF8.GetString(level.Picture(PictureFormat.Text, new() { Solution = true }));
        Check(text.Contains("*") && level.Picture(PictureFormat.Png)[1] == 'P', "pictures");
        var fitted = new PictureOptions { Autotile = true };
        var (sheet, png) = level.PictureImage(PictureFormat.Tmx, fitted);
        Check(Encoding.UTF8.GetString(level.Picture(PictureFormat.Tmx, fitted)).Contains(sheet) && png[1] == 'P', "Tiled");

        level.SetTiles(corner, TileKind.Floor);
        Check(level.Tiles[corner] == TileKind.Floor && level.Route(start, corner).Length == 0, "digging");
        level.SetTerrain(corner, new("lava", blocks: true));
        Check(level.TerrainKinds[level.Terrain[corner]] is { Name: "lava", Blocks: true, Opaque: false }, "terrain");
        level.SetTerrain(corner, null);
        level.AddThing("ogre", start, solid: true);
        level.MoveThing(0, goal);
        Check(level.IsOpen(corner) && !level.IsOpen(goal) && level.Things[0].Area.Position == goal, "things");
        using var loaded = Level.Load(level.ToJson());
        Check(loaded.Fingerprint == level.Fingerprint, "saving");
        level.RemoveThing(0);
        Check(level.Things.Count == 0, "removing");
    }

    private static void Floors()
    {
        using var level = Level.Make(new CavesRecipe { Floors = 3 }, 1);
        Check(level.Floors.Count == 3 && level.Floors[1].Goal == level.Floors[2].Start && level.Things.Count == 0, "stairs");
        level.Floors[0].AddThing("ogre", level.Goal);
        Check(level.Things.Count == 1 && level.Floors[1].Things.Count == 0, "floors share their edits");
    }

    private static void UnitySample()
    {
        var walls = Enumerable.Range(0, 16).Select(mask => new GameObject($"{mask}")).ToArray();
        var spawner = new RoomSpawner { walls = walls, startMarker = new("start"), bossMarker = new("boss") };
        typeof(RoomSpawner).GetMethod("Start", BindingFlags.NonPublic | BindingFlags.Instance).Invoke(spawner, null);
        var spawned = spawner.transform.children;
        Check(spawned.Count == 17 && spawned[16].name == "boss", "fifteen rooms and two markers");
        var masks = spawned.Take(15).ToDictionary(
            room => (room.transform.localPosition.x, room.transform.localPosition.z), room => (Sides)int.Parse(room.name));
        Check(masks.Where(room => room.Value.HasFlag(Sides.North))
            .All(room => masks[(room.Key.x, room.Key.z + spawner.roomSize)].HasFlag(Sides.South)), "doors meet");
    }
}
