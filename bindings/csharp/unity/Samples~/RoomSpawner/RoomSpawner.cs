using UnityEngine;
using Warren;

/// <summary>Lays out a floor of rooms on the ground plane, with north along +Z.</summary>
public class RoomSpawner : MonoBehaviour
{
    public string seed = "daily";
    public int rooms = 15;
    public float roomSize = 10;
    [Tooltip("The walls of a room for each door mask: north 1, east 2, south 4, west 8")]
    public GameObject[] walls = new GameObject[16];
    public GameObject startMarker;
    public GameObject bossMarker;

    private void Start()
    {
        using var level = Level.Make(new GrowthRecipe { Rooms = rooms }, seed);
        foreach (var room in level.Rooms) Spawn(walls[(int)room.Mask], room.Bounds.Position);
        Spawn(startMarker, level.Start);
        Spawn(bossMarker, level.Goal);
    }

    private void Spawn(GameObject prefab, Point cell)
    {
        if (prefab == null) return;
        Instantiate(prefab, transform).transform.localPosition = new Vector3(cell.X * roomSize, 0, -cell.Y * roomSize);
    }
}
